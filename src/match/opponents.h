/* The ladder of named opponents that a skirmish or a duel offers, from the weakest up. */
#pragma once

#include "ai/ai.h"

enum { OPPONENT_COUNT = 6 };

typedef struct Opponent {
    const char *art; /* a fighter's drawing; it serves as the opponent's id too */
    const char *name;
    const char *boast; /* how it plays, in its own words */
    AiKind kind;
    int budget; /* as in AiSetup */
    bool duels; /* false if in a duel it would play just as another does */
} Opponent;

extern const Opponent opponents[OPPONENT_COUNT];

/* The rung of the opponent with that AiKind and budget, or NONE. */
int opponent_rung(int kind, int budget);
