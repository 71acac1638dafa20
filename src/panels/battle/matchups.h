/* Who beats whom, for the marks on the foes that a squad could reach. */
#pragma once

#include "match/orders/aim.h"
#include "view/map/overlay.h"

/* Marks each foe that the piece's lead could hit this turn with how its best move fares: its
 * hardest one, or the move in slot `only` unless that is NONE. */
void matchups_mark(Overlay *overlay, const Scenario *scenario, const Battle *battle, int piece,
                   int only);
