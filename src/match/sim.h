/* The computer against itself, game after game, in steps of a few milliseconds. */
#pragma once

#include "ai/ai.h"

typedef struct SimSetup {
    int games;
    uint64_t seed;
    AiKind players[TEAMS_MAX];
    int budget; /* 0 for AI_BUDGET_DEFAULT */
    Difficulty difficulty;
} SimSetup;

typedef struct SimTally {
    int games; /* played so far */
    int wins[TEAMS_MAX];
    int unfinished;
    int rounds;  /* of all games */
    int clashes; /* likewise */
} SimTally;

typedef struct Sim {
    const Scenario *scenario;
    SimSetup setup;
    SimTally tally;
    int *falls;      /* for each cell of the grid, how many fighters have fallen there */
    Battle battle;   /* the game in progress, */
    int game;        /* which is this one, from 0, */
    EventLog events; /* and what the latest step did in it */
    int commands;    /* given in it; NONE between games */
    Ai *players[TEAMS_MAX];
} Sim;

void sim_begin(Sim *sim, const Scenario *scenario, const SimSetup *setup);
/* Returns false, having done nothing, once all games are played. */
bool sim_step(Sim *sim);
void sim_free(Sim *sim);
