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
    X(AI_HASTY, "hasty")                                                                           \
    X(AI_STRATEGIST, "strategist")
typedef enum AiKind { AI_KINDS(KIND_VALUE) } AiKind;
#define AI_KIND_COUNT KIND_COUNT(AI_KINDS)

/* The rules that an AI can be made to overlook, which measures what thinking about them is worth.
 */
#define BLIND_SPOTS(X)                                                                             \
    X(BLIND_TO_ENTRANCES, "entrances")                                                             \
    X(BLIND_TO_GROUND, "ground")                                                                   \
    X(BLIND_TO_TERCET, "tercet")
typedef enum BlindSpot { BLIND_SPOTS(KIND_VALUE) } BlindSpot;
#define BLIND_SPOT_COUNT KIND_COUNT(BLIND_SPOTS)

/* Nodes for each squad's turn. */
enum { AI_BUDGET_DEFAULT = 4000, AI_BUDGET_MAX = 10000000 };

typedef struct AiSetup {
    AiKind kind;
    int budget;           /* 0 for the kind's own default */
    unsigned blind_spots; /* a bit for each BlindSpot: it plans as if that rule did not exist */
} AiSetup;

extern const char *const ai_kind_ids[AI_KIND_COUNT];
extern const char *const blind_spot_ids[BLIND_SPOT_COUNT];

typedef struct Ai Ai;

/* The nodes that it may spend for each squad's turn. */
int ai_budget(AiSetup setup);
/* The opponent that a campaign gives a player at that difficulty. */
AiSetup ai_opponent(Difficulty difficulty);
/* `seed` matters to AI_RANDOM alone. */
Ai *ai_create_from(AiSetup setup, uint64_t seed);

static inline Ai *ai_create(AiKind kind, int budget, uint64_t seed) {
    return ai_create_from((AiSetup){kind, .budget = budget}, seed);
}

void ai_destroy(Ai *ai);
/* The ReactionPolicy that its team should be set up with. */
ReactionPolicy ai_policy(AiKind kind);
/* Thinks for the deciding team, for a few milliseconds at most. Returns true with a legal command
 * once it has one. If the battle is not the one that it was thinking about, it starts afresh. */
bool ai_think(Ai *ai, const Scenario *scenario, const Battle *battle, Command *out);
