/* The computer's play on the board.
 *
 * It thinks in small resumable steps, so that a window never freezes, and counts its effort in
 * nodes (commands tried on a copy), so that a battle goes the same way on every machine. It has
 * dice of its own and never reads the battle's seed.
 *
 *     while (!ai_think(ai, scenario, battle, &command)) { draw a frame, or just go on }
 *     battle_apply(scenario, battle, &command, NULL, events); */
#pragma once

#include "board/command.h"

#define AI_KINDS(X)                                                                                \
    X(AI_RANDOM, "random")                                                                         \
    X(AI_GREEDY, "greedy")                                                                         \
    X(AI_TACTICIAN, "tactician")                                                                   \
    X(AI_HASTY, "hasty")
typedef enum AiKind { AI_KINDS(KIND_VALUE) } AiKind;
#define AI_KIND_COUNT KIND_COUNT(AI_KINDS)

/* Nodes for each squad's turn. */
enum { AI_BUDGET_DEFAULT = 4000 };

extern const char *const ai_kind_ids[AI_KIND_COUNT];

typedef struct Ai Ai;

/* `seed` matters to AI_RANDOM alone. */
Ai *ai_create(AiKind kind, int budget, uint64_t seed);
void ai_destroy(Ai *ai);
/* The ReactionPolicy that its team should be set up with. */
ReactionPolicy ai_policy(AiKind kind);
/* Thinks for the deciding team, for a few milliseconds at most. Returns true with a legal command
 * once it has one. If the battle is not the one that it was thinking about, it starts afresh. */
bool ai_think(Ai *ai, const Scenario *scenario, const Battle *battle, Command *out);
