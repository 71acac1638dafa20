/* The computer against itself, game after game, in steps of a few milliseconds. */
#pragma once

#include "match/match.h"

typedef struct SimSetup {
    int games;
    uint64_t seed;
    AiKind players[2]; /* for the player's side, and for the teams against it */
    int budgets[2];    /* likewise; 0 for the AI's default */
    Difficulty difficulty;
    bool player_idles; /* the player's own team only ends its turns */
} SimSetup;

typedef struct SimTally {
    int games;   /* played so far */
    int wins[2]; /* likewise */
    int unfinished;
    int stars[STARS_MAX]; /* games that the player won with each */
    int three_stars;      /* games that the player won with all three */
    TriggerSet in_loops;  /* the triggers that had to be stopped */
    int rounds;           /* of all games */
    int clashes;          /* likewise */
} SimTally;

typedef struct Sim {
    const Scenario *scenario;
    SimSetup setup;
    SimTally tally;
    int *falls;   /* for each cell of the grid, how many fighters have fallen there */
    Match match;  /* its events are those of the latest step */
    int game;     /* the one in progress, from 0 */
    int commands; /* given in it; NONE between games */
} Sim;

void sim_begin(Sim *sim, const Scenario *scenario, const SimSetup *setup);
/* Returns false, having done nothing, once all games are played. */
bool sim_step(Sim *sim);

/* Whether the latest step ended a game, which is still in `match`. */
static inline bool sim_has_ended_game(const Sim *sim) {
    return sim->commands == NONE;
}

void sim_free(Sim *sim);
