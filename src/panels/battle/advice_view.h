/* Shows an Adviser's steps: as numbered arrows on the board, and in words in the column. */
#pragma once

#include "match/orders/adviser.h"
#include "panels/battle/panels.h"

/* Call it after the board is drawn. Arrows for a whole turn would be a tangle, so only the next
 * step has them, or `pointed_step` unless that is NONE. */
void advice_arrows(Battlefield *field, const Adviser *adviser, int pointed_step);
/* Takes what it needs of the column; it waits while there is no room. */
void advice_panel(Battlefield *field, Rect *column, const Adviser *adviser, PanelInput *input);
