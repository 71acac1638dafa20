/* How far a player has got in a campaign, and the steps from one battle to the next. */
#pragma once

#include "board/battle.h"
#include "campaign/party.h"

/* A chapter runs through the first five in order. */
#define STEPS(X)                                                                                   \
    X(STEP_JOURNEY, "journey")                                                                     \
    X(STEP_PROLOGUE, "prologue")                                                                   \
    X(STEP_CAMP, "camp")                                                                           \
    X(STEP_BATTLE, "battle")                                                                       \
    X(STEP_EPILOGUE, "epilogue")                                                                   \
    X(STEP_ENDING, "ending")                                                                       \
    X(STEP_FINISHED, "finished")
typedef enum Step { STEPS(KIND_VALUE) } Step;
#define STEP_COUNT KIND_COUNT(STEPS)

/* A flat value. */
typedef struct Progress {
    Difficulty difficulty;
    int chapter; /* the last one, from STEP_ENDING on */
    Step step;
    Party party;
} Progress;

extern const char *const step_ids[STEP_COUNT];

Progress progress_begin(const Campaign *campaign, Difficulty difficulty);
/* Goes on to the next step; the recruits join as camp is reached. A battle is left by progress_win
 * (spoils.h) or progress_retreat instead. */
void progress_advance(Progress *progress, const Campaign *campaign, const Rules *rules);
/* From the battle back to camp, with nothing lost. */
void progress_retreat(Progress *progress);
/* The first chapter has no camp: its squads are as muster_suggest makes them. */
bool progress_has_camp(const Progress *progress);
/* Fits a loaded Progress to a campaign that has changed since: missing recruits join, and the
 * number of squads becomes the chapter's. */
void progress_reconcile(Progress *progress, const Campaign *campaign, const Rules *rules);
