/* What can ever happen on a map: which triggers can fire, who can arrive, and where each can go.
 *
 * It is a hopeful estimate, so whatever it rules out is really impossible. Pieces never get in each
 * other's way, foes come when they can, and a way that a trigger can open counts as open. */
#pragma once

#include "content/scenario/regions.h"

/* A bit for each trigger. */
typedef uint64_t TriggerSet;

typedef struct Actor {
    bool is_present; /* it starts on the board, or can arrive in time to take part */
    Tile at;         /* which differs from the map's tile if it cannot stand there */
    Mover mover;
    int range;       /* of its longest attack */
    bool can_be_hit; /* valid for the teams in Outlook.judged_teams */
} Actor;

typedef struct Outlook {
    const Scenario *scenario;
    Regions regions;
    TriggerSet can_fire;
    Actor actors[PLACEMENTS_MAX]; /* one for each placement */
    unsigned judged_teams;
} Outlook;

/* The triggers in `closed` block their tiles from the start. If `player_at` is not null, the
 * player's squads start there. */
void outlook_make(Outlook *outlook, const Scenario *scenario, TriggerSet closed,
                  const Tile *player_at);
void outlook_free(Outlook *outlook);

/* Whether the placement can arrive, and then bring some part of itself into the area. */
bool outlook_can_reach(Outlook *outlook, int placement, Area area);
/* Whether the placement and any piece that is hostile to it can come within that piece's range. */
bool outlook_can_be_hit(Outlook *outlook, int placement);
