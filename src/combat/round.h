/* One round between two squads: of a duel, or a clash on the board.
 *
 * A round is a flat value that can stop in the middle, when an owner has to pick who comes in:
 *
 *     while (!round_play(fight, &round)) { round_answer(&round, round_asked(&round), slot); } */
#pragma once

#include "combat/fight.h"

#define CHOICE_KINDS(X)                                                                            \
    X(CHOICE_NOTHING, "nothing")                                                                   \
    X(CHOICE_MOVE, "move")                                                                         \
    X(CHOICE_SWITCH, "switch")
typedef enum ChoiceKind { CHOICE_KINDS(KIND_VALUE) } ChoiceKind;

typedef struct Choice {
    uint8_t kind;
    uint8_t slot; /* of the move, or of the member to bring in */
} Choice;

typedef struct Round {
    Choice choices[2];  /* on the board, side 0 attacks and side 1 reacts */
    uint8_t step;       /* how far it has got */
    uint8_t first;      /* the side that acts first */
    uint8_t asking[2];  /* the Cause for which that side must bring someone in, or CAUSE_NONE */
    int8_t incoming[2]; /* its answer, or NONE; may be given ahead */
    int8_t push[2];     /* how many tiles each side pushes the other; the board does it */
    uint8_t ground[2];  /* 1 + the element that each has brought to the ground, or 0 */
    int8_t winner;      /* once a squad has nobody standing; otherwise NONE */
} Round;

void round_begin(Round *round, const Fight *fight, Choice side0, Choice side1);
/* A round with no actions and no upkeep, in which fallen leads are only replaced. */
Round round_of_replacements(void);
/* Plays on. Returns true when the round is over, false when it needs an answer. */
bool round_play(const Fight *fight, Round *round);

/* The side whose answer is awaited, or NONE. */
int round_asked(const Round *round);
/* A bit for each slot that the side may answer with. */
unsigned round_candidates(const Fight *fight, const Round *round, int side);
void round_answer(Round *round, int side, int slot);
/* The side's `round_end` hooks, poison and burn; the board runs them once a turn. */
void round_upkeep(const Fight *fight, int side);
/* Folds its fields, rather than its bytes, into `hash`. */
uint64_t round_hash(uint64_t hash, const Round *round);
/* Whether a round read from a file can safely be continued. */
bool round_is_valid(const Fight *fight, const Round *round);
