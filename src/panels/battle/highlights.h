/* Draws the board with what the player is considering marked on it: reaches, matchups, the path,
 * the danger zone, and bubbles. All zeros is ready for use. */
#pragma once

#include "match/orders/orders.h"
#include "panels/battle/battlefield.h"
#include "panels/battle/boss_outlook.h"
#include "panels/battle/danger_zone.h"
#include "view/map/bubble.h"

typedef struct Emphasis {
    const Orders *orders;    /* null unless a squad is being given orders */
    const AimOption *option; /* the aimed action to show; or null */
    BossOutlook *outlook;    /* for the damage on a boss's marks; or null */
    int selected;            /* these four may be NONE */
    int pointed;
    int slot; /* a reserve of the subject, whose reach to preview */
    int way;  /* whose targets to show */
    Team viewer;
    bool still; /* no animation is playing, or about to */
    bool danger;
    bool deploying;
} Emphasis;

typedef struct Highlights {
    DangerZone danger;    /* to the viewer's squad that was last selected or pointed at */
    DangerZone aftermath; /* to the selected squad, once the aimed action is over */
    Forecast entrance;    /* of the switch that is being considered; may be empty */
    bool risks_star;      /* the aimed action does */
    PieceSet pinned;      /* the foes whose danger zone stays on show */
    uint64_t overlay_key;
} Highlights;

void highlights_free(Highlights *highlights);
void highlights_draw(Highlights *highlights, Battlefield *field, const Emphasis *emphasis);
/* Pins a foe's danger zone, or lets it go. A pin on any other piece does not hold. */
void highlights_toggle_pin(Highlights *highlights, int piece);
/* How many foes could hurt a squad there, as of the last time that the board was drawn at rest. */
int highlights_threats_at(const Highlights *highlights, const Battlefield *field, Tile tile);
/* A red bubble beside an area. It keeps off `spared`, which may be NO_TILE. */
void highlights_call_out(Battlefield *field, Area area, Tile spared, const char *text);
