/* The one way a lead changes, for both sides and all four causes. */
#pragma once

#include "combat/fight.h"

/* Fires `switch_out` if the lead still stands, clears its stance, changes the lead, and fires
 * `switch_in`. `slot` is a standing reserve. */
void fight_switch(const Fight *fight, int side, int slot, Cause cause);
/* The same for both sides at once; NONE for one that stays. Newcomers fire faster first. */
void fight_switch_both(const Fight *fight, const int slots[2], Cause cause);
/* The side's lead is dragged out, for a reserve that the dice pick; nothing with no reserve. */
void fight_drag(const Fight *fight, int side);
/* `switch_in` for two leads that have come in together, faster first. */
void fight_greet(const Fight *fight);
