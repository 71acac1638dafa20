/* Draws the board with what the player is considering marked on it: reaches, targets, the path,
 * the danger zone. All zeros is ready for use. */
#pragma once

#include "match/orders/orders.h"
#include "panels/battle/battlefield.h"

typedef struct Emphasis {
    const Orders *orders;    /* null unless a squad is being given orders */
    const AimOption *option; /* the aimed action to show; or null */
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
    bool *tiles;            /* scratch, for each cell of the grid */
    uint8_t *threats;       /* for each cell, how many of the viewer's foes could hit it */
    ARRAY(Tile) threatened; /* the tiles where that is not 0, so that a huge map is no slower */
    uint64_t threats_key;
    uint64_t overlay_key;
} Highlights;

void highlights_free(Highlights *highlights);
void highlights_draw(Highlights *highlights, Battlefield *field, const Emphasis *emphasis);
/* As of the last time that the board was drawn at rest. */
int highlights_threats_at(const Highlights *highlights, const Battlefield *field, Tile tile);
/* A speech bubble for an area. It avoids any piece above, and `ghost`, which may be NO_TILE. */
void highlights_call_out(Battlefield *field, Area area, Tile ghost, const char *text);
