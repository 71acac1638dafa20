/* The training yard's best runs, kept as JSON in the user folder. */
#pragma once

#include "base/error.h"
#include "puzzle/training.h"

enum { HIGH_SCORES_FORMAT = 1 };

typedef struct HighScores {
    ScoreTable tables[DRILL_COUNT];
} HighScores;

/* A missing file is no error. On failure `out` is empty. */
bool high_scores_load(const char *user_folder, HighScores *out, Error *error);
/* Reloads `scores`, adds the run and saves them. A file that cannot be read is left alone. `place`
 * gets the result of score_table_add, even on failure. */
bool high_scores_record(const char *user_folder, HighScores *scores, Drill drill, Run run,
                        int *place, Error *error);
