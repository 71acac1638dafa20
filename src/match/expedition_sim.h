/* Whole expeditions played by the computer. The result depends on the seed alone, and not on the
 * number of threads. */
#pragma once

#include "ai/ai.h"
#include "expedition/expedition.h"

typedef struct ExpeditionSimSetup {
    int runs;
    uint64_t seed; /* run N, from 1, is that of the typed seed "SEED-N" */
    AiSetup player;
    int rank;
    int threads;
    void (*show_progress)(int runs_done, int runs); /* may be null */
} ExpeditionSimSetup;

/* How many runs a hero or a relic was offered in, was had in, and was had in and won. */
typedef struct Uptake {
    int offered;
    int taken;
    int wins;
} Uptake;

/* Sums over the battles with one group of foes, or of one kind. */
typedef struct FightTally {
    int battles;
    int losses;
    int rounds;
    int stars;
    int fallen; /* heroes */
} FightTally;

typedef struct ExpeditionSimResult {
    int wins;
    FightTally all;
    FightTally kinds[MAP_KIND_COUNT];
    FightTally *groups;
    Uptake *heroes; /* by Id */
    Uptake *relics; /* likewise */
} ExpeditionSimResult;

/* Fails only if a battle cannot be generated. After success, call expedition_sim_free. */
bool expedition_sim_play(const ExpeditionData *data, const ExpeditionSimSetup *setup,
                         ExpeditionSimResult *out, Error *error);
void expedition_sim_free(ExpeditionSimResult *result);
