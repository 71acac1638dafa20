/* The balance test: the computer plays a copy of the draft, so editing can go on meanwhile. */
#pragma once

#include "content/scenario/playable.h"
#include "editor/draft.h"
#include "match/sim.h"

/* How long a screen lets the test play in each frame. */
#define BALANCE_SECONDS_A_FRAME 0.010

/* All zeros is a test that has not started. Once started, it must stay at the same address. */
typedef struct Balance {
    bool started;
    bool running;
    int version; /* of the draft that it plays */
    PlayableMap map;
    Sim sim;
} Balance;

/* The draft as the game would load it. `packed` is its text, which the caller frees. */
bool draft_to_playable(const Draft *draft, const char *name, PlayableMap *out, char **packed,
                       Error *error);

SimSetup balance_default_setup(void);
bool balance_start(Balance *balance, const Draft *draft, const SimSetup *setup, Error *error);
/* Plays for about that long, and always at least one step. */
void balance_advance(Balance *balance, double seconds);
/* The most fighters that have fallen on one tile. */
int balance_worst_tile(const Balance *balance);
void balance_free(Balance *balance);
