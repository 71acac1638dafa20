/* Tries a boss out for its maker. The real engine plays it on open ground, against one squad that
 * stands still and does not fall. */
#pragma once

#include "board/boss.h"

enum {
    TRIAL_WIDTH = 14,
    TRIAL_HEIGHT = 10,
    TRIAL_BOSS_X = 4,
    TRIAL_BOSS_Y = 4,
    TRIAL_FIGHTS = 20,
    TRIAL_DRAWS = 10, /* in each fight */
};

/* The rules must have a fighter and a terrain. */
typedef struct BossTrial {
    const Rules *rules;
    Id boss;
    int phase;
    Tile squad; /* not under the boss */
} BossTrial;

/* What one state does, from where the trial begins. */
typedef struct StateSample {
    uint8_t marks[TRIAL_HEIGHT][TRIAL_WIDTH]; /* a bit for each MarkKind */
    Tile boss_after;
    Tile summoned[PIECES_MAX];
    int summoned_count;
} StateSample;

typedef struct DrawSample {
    int first_fight[TRIAL_DRAWS]; /* states in the order drawn; NONE once the fight is over */
    int counts[BOSS_STATES_MAX];  /* over all fights */
    int total;
} DrawSample;

/* Of its first draw. */
BossOdds boss_trial_odds(BossTrial trial);
StateSample boss_trial_state(BossTrial trial, int state);
DrawSample boss_trial_draws(BossTrial trial, uint64_t seed);
