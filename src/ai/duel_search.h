/* The strategist in a duel: Monte Carlo tree search, in which each side chooses without seeing the
 * other's choice. A choice that a good answer would punish is then tried less, so the search tends
 * toward a mix of choices, and the one to play is drawn from that mix. */
#pragma once

#include "base/hash.h"
#include "combat/duel.h"

enum { DUEL_PLAYOUTS_DEFAULT = 4000 };

/* `duel` must hold no secret of the other side's; its seed is not read. If `side` is asked who
 * comes in, the answer is a CHOICE_SWITCH. */
Choice duel_search(const Rules *rules, const Duel *duel, int side, int playouts, Random *random);
/* The lead's move of the most typical damage, or its first choice if it has none. */
Choice duel_likely_choice(const Rules *rules, Duel *duel, int side);
