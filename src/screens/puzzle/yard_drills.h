/* A run of one of the training yard's drills, round after round until one is failed. The screens
 * are named "yard_locks" and "yard_ballista". */
#pragma once

#include "app/screen.h"
#include "puzzle/rune_lock.h"
#include "screens/puzzle/high_scores.h"

/* The yard's state. A drill's screen borrows it. */
typedef struct Yard {
    WordList words;
    HighScores scores;
    Drill last_drill;
    int last_place; /* of the last run in that drill's table, or NONE */
} Yard;

/* However the run ends, its score is recorded. */
void yard_drill_open(App *app, Yard *yard, Drill drill);
