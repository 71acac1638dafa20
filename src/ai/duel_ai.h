/* The computer's play in a duel. It answers at once, and sees neither the duel's seed nor the
 * other side's choice. */
#pragma once

#include "ai/ai.h"
#include "base/hash.h"
#include "combat/duel.h"

enum { DUEL_LEVEL = 10 };

/* While the side is asked who comes in, the answer is a CHOICE_SWITCH. Only AI_RANDOM and
 * AI_STRATEGIST use `random`. */
Choice duel_ai_choose(AiKind kind, const Rules *rules, const Duel *duel, int side, Random *random);
/* Three different fighters, none a minion, or as many as the rules have; returns how many. */
int loadouts_draw(const Rules *rules, int level, Random *random, Loadout out[SQUAD_SIZE]);
