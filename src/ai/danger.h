/* What a squad stands to lose on a tile before its next turn, in the units of worth.h. */
#pragma once

#include "board/battle.h"

enum { THREAT_RADIUS = MOVE_POINTS_MAX + RANGE_MAX, THREAT_SIDE = 2 * THREAT_RADIUS + 1 };

/* For the tiles around one foe: a bit for each move of each member that could land there. */
typedef struct Threat {
    int piece;
    int placement;
    Tile centre;
    uint16_t moves[THREAT_SIDE * THREAT_SIDE];
} Threat;

typedef ARRAY(Threat) Threats;

typedef struct Danger {
    int total;
    int guardable; /* the part of it that a guard would stop, with what a parry would earn */
} Danger;

/* Finds the threats to the team on turn. Replaces the list's contents. */
void threats_find(Threats *out, const Scenario *scenario, const Battle *battle);
/* What the ground would take from it there, less what a spring would give. */
int danger_of_ground(const Scenario *scenario, const Battle *battle, int piece, Tile tile);
/* For the piece as it is in `battle`, which may be a little later than the threats' own. */
Danger danger_at(const Threats *threats, const Scenario *scenario, const Battle *battle, int piece,
                 Tile tile);
