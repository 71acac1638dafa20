/* Switching the lead: by choice, after a fall, by a pivot, or by being dragged out. */
#pragma once

#include "combat/fight.h"

/* Fires `switch_out` if the lead still stands, clears its stance, changes the lead, and fires
 * `switch_in`. `slot` is a standing reserve. */
void fight_switch(const Fight *fight, int side, int slot, Cause cause);
/* The same for both sides at once; NONE for one that stays. The faster one's hooks fire first. */
void fight_switch_both(const Fight *fight, const int slots[2], Cause cause);
/* Drags the side's lead out for a random reserve. Does nothing if there is no reserve. */
void fight_drag(const Fight *fight, int side);
/* Fires `switch_in` for two leads that have come in together, the faster first. */
void fight_greet(const Fight *fight);
