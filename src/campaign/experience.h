/* How a victory's experience is shared out, and how those who lag behind catch up.
 *
 * The sum is fixed by the levels that the maps expect. Deeds decide only who gets how much of it,
 * so no way of playing takes the party far from those levels. */
#pragma once

#include "campaign/deeds.h"

enum {
    EXPERIENCE_LEAST = 40, /* what a victory pays at least, for each who took the field */
    MERIT_SHARE_MAX = 70,  /* of that pay, the most that is shared by merit */
    LEVELS_BEHIND_MAX = 1, /* of the level that the road expects */
    LEVELS_AHEAD_MAX = 1,
    DRILL_PRICE = 40, /* of a whole level */
};

/* The parts of what one hero earned. */
typedef struct Earnings {
    int for_marching;
    int for_deeds[DEED_COUNT];
    int levelling; /* added for one who is behind the others, or taken off for one who is ahead */
    int total;
} Earnings;

/* For each of the party's heroes. `level` is the one that the next battle expects. */
void experience_share(const Party *party, const Service *services, int level, Earnings *out);
/* Brings everyone who is below `level` up to it, for nothing. */
void experience_raise(Party *party, const Rules *rules, int level);

/* Drill buys a hero its next level, up to `level`. */
int drill_price(const Hero *hero);
const char *drill_refusal(const Party *party, int hero, int level);
void drill(Party *party, const Rules *rules, int hero);
