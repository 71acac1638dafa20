/* The turn that the strategist would play in a person's place, kept up with what the person then
 * does. No drawing. All zeros is an adviser that has not been asked. */
#pragma once

#include "ai/advice.h"
#include "match/match.h"

typedef enum AdviserState {
    ADVISER_SILENT,
    ADVISER_THINKING,
    ADVISER_READY,
    ADVISER_STALE, /* the person has done something else */
} AdviserState;

/* One squad's turn, with what is needed to show it. */
typedef struct AdvisedStep {
    Plan plan;
    Command commands[PLAN_COMMANDS_MAX]; /* without a wait that changes nothing */
    int command_count;
    Squad squad;               /* before the step */
    Tile path[PATH_TILES_MAX]; /* from where it stands; only that tile for no walk */
    int path_length;
    Area target;         /* empty if the action has none */
    bool has_victim;     /* the target is another piece, */
    Member victim;       /* which this member leads */
    bool helps;          /* and it is a friend */
    uint64_t lineup_key; /* of who stands where after the step, if the dice are typical */
} AdvisedStep;

typedef struct Adviser {
    AdviserState state;
    Advice *advice; /* while it thinks */
    Battle asked;   /* the battle that the steps start from, */
    int asked_done; /* and the History's `done` then */
    unsigned revision;
    AdvisedStep steps[PIECES_MAX];
    int count;
    bool is_cut_short; /* what comes after these steps depends on the dice */
    int taken;         /* steps that the person has finished */
    int taken_before;  /* and those from before the dice made it think again */
} Adviser;

/* Why there is no advice in this match, as a sentence to translate and show; or null. */
const char *adviser_refusal(const Match *match);
/* It must be a person's turn to give orders. */
void adviser_ask(Adviser *adviser, const Match *match);
void adviser_dismiss(Adviser *adviser);
/* Follows what has been done in the match. It falls silent when the turn ends, and thinks again if
 * the dice spoil its plan. */
void adviser_refresh(Adviser *adviser, const Match *match);
/* Thinks for a few milliseconds, if it has anything to think about. */
void adviser_think(Adviser *adviser, const Match *match);

/* The number that a step is shown with. */
static inline int adviser_number(const Adviser *adviser, int step) {
    return adviser->taken_before + step + 1;
}
