/* The computer's play in a duel. It answers at once, and sees neither the duel's seed nor the
 * other side's choice. */
#pragma once

#include "ai/ai.h"
#include "base/hash.h"
#include "combat/duel.h"

enum { DUEL_LEVEL = 10 };

/* `random` is used by AI_RANDOM alone. */
Choice duel_ai_choose(AiKind kind, const Rules *rules, const Duel *duel, int side, Random *random);
/* The slot to bring in, for the side that duel_asked names. */
int duel_ai_replace(AiKind kind, const Rules *rules, const Duel *duel, Random *random);
/* Plays a started duel to its end. */
void duel_ai_play(Duel *duel, const Rules *rules, const AiKind kinds[2], Random *random);
/* Three different fighters, none a minion, or as many as the rules have; returns how many. */
int loadouts_draw(const Rules *rules, int level, Random *random, Loadout out[SQUAD_SIZE]);
