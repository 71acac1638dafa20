/* The tiles that pieces could hit: the red fringe and the danger zone.
 *
 * Each function sets tiles to true in `tiles`, which has an entry for each cell of the grid. */
#pragma once

#include "board/battle.h"

/* With the member in `slot` leading, from anywhere in `reach`; from its own tile if that is null.
 */
void threat_of_member(const Scenario *scenario, const Piece *piece, int slot, const Reach *reach,
                      bool *tiles);
/* From each ballista that can be stood on in `reach`. */
void threat_of_ballistas(const Scenario *scenario, const Reach *reach, bool *tiles);
/* On its next turn, with any lead that it could switch to; for a boss, its marks. */
void threat_of_piece(const Scenario *scenario, const Battle *battle, int piece, bool *tiles);
/* Of every piece that is hostile to the team. */
void threat_to_team(const Scenario *scenario, const Battle *battle, Team team, bool *tiles);
/* Whether some foe stands where the piece could attack it on its next turn: what ends a hold. */
bool threat_meets_foe(const Scenario *scenario, const Battle *battle, int piece);
/* A bit for each distance at which the member in `slot` can aim a usable move at a foe. */
unsigned threat_distances(const Rules *rules, const Piece *piece, int slot);
