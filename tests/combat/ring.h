/* The one duel of a test, in few words. Side 0 wins ties of speed unless the dice are set. */
#pragma once

#include "combat/duel.h"
#include "combat/sample.h"
#include "support/test.h"

typedef struct Ring {
    Duel duel;
    LoadedDice dice;
    EventLog events; /* of the latest round */
} Ring;

extern Ring ring;

/* Each side as for sample_loadouts. */
void start(const char *side0, const char *side1);
/* Each side gives a move's id, or a slot to switch to: "hit", "2". */
void play(const char *side0, const char *side1);
void answer(int slot);

Member *member(int side, int slot);
Member *lead(int side);
Stance *stance(int side);
/* Where in the latest round such an event first came; it must have. */
int moment(EventKind kind, Cause cause, int side);
