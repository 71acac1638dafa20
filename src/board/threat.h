/* The tiles that pieces could hit, whoever stands there. threat_map.h has the damage. */
#pragma once

#include "board/battle.h"

/* Sets to true, in an entry for each cell of the grid, the tiles that the team's foes could hit on
 * their next turn, with any lead that they could switch to. For a boss, those are its marks. */
void threat_to_team(const Scenario *scenario, const Battle *battle, Team team, bool *tiles);
/* Whether some foe stands where the piece could attack it on its next turn: what ends a hold. */
bool threat_meets_foe(const Scenario *scenario, const Battle *battle, int piece);

/* The tiles that are exactly `steps` from a centre, for `index` below DIRECTION_COUNT * steps. */
static inline Tile threat_ring_tile(Tile centre, int steps, int index) {
    int side = index / steps;
    int along = index % steps;
    return tile_step(tile_step(centre, side, steps - along), side + 1, along);
}
