/* What a victory brings: experience, bonds, gold, loot, stars and recruits. */
#pragma once

#include "campaign/experience.h"
#include "campaign/progress.h"

/* Each array is by hero, but the last. */
typedef struct Spoils {
    Hero before[ROSTER_MAX];
    Service services[ROSTER_MAX];
    Earnings earnings[ROSTER_MAX];
    int bond_points[BONDS_MAX]; /* gained by each of the campaign's bonds */
    int veteran_count;          /* the heroes after this many have just joined */
    int reward;                 /* gold for the victory, besides the loot's */
    Loot loot;                  /* the map's, and the stars' gold and items */
    int star_count;             /* of the map */
    unsigned new_stars;         /* a bit for each that had not been earned before */
    int rounds;
} Spoils;

/* Pays the party for a battle that it has won, and goes on to the chapter's epilogue. A battle
 * that is won again brings only new stars and missed recruits, so that it cannot be farmed. */
Spoils progress_win(Progress *progress, const Campaign *campaign, const History *battle);
/* For a play-test: from camp to the epilogue, with the gold and the levels that a victory brings.
 */
void progress_skip_battle(Progress *progress, const Campaign *campaign, const Rules *rules);
