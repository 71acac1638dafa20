/* What a victory brings: experience, gold and loot. */
#pragma once

#include "board/history.h"
#include "campaign/progress.h"

enum {
    MERIT_PER_FOE = 10,
    MERIT_MAX = 60,
    EXPERIENCE_LEAST = 20,
    LEVELS_AHEAD_MAX = 2,
};

typedef struct HeroGain {
    Hero before;
    int experience;
    bool fielded;
} HeroGain;

typedef struct Spoils {
    HeroGain gains[ROSTER_MAX]; /* by hero */
    int reward;                 /* gold for the victory, besides the loot's */
    Loot loot;
    int rounds;
} Spoils;

/* Pays the party for a battle that it has won, and goes on to the chapter's epilogue. */
Spoils progress_win(Progress *progress, const Campaign *campaign, const History *battle);
