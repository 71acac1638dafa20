/* The training yard's rules: how each round grows harder, what it scores, and the best runs.
 * Rounds count from 1. */
#pragma once

#include "puzzle/ballista.h"

enum {
    TRAINING_HINTS = 3,        /* in a whole run of locks */
    TRAINING_HITS_TO_PASS = 2, /* of a round's bolts */
    HIGH_SCORES_KEPT = 5,
};

typedef enum Drill { DRILL_LOCKS, DRILL_BALLISTA, DRILL_COUNT } Drill;

typedef struct Run {
    int round;
    int score;
} Run;

/* Best first. All zeros is an empty table. */
typedef struct ScoreTable {
    Run runs[HIGH_SCORES_KEPT];
    int count;
} ScoreTable;

int training_word_length(int round);
int training_guesses(int round);
/* For opening the round's lock. */
int training_lock_points(int round, int guesses_left);

BallistaSetup training_gate(int round);
int training_volley_points(int round, int hits);

/* Returns the run's place from 0, or NONE if it has no points or is not among the best. */
int score_table_add(ScoreTable *table, Run run);
