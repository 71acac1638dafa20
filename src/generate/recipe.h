/* What sets one kind of map apart from the others. */
#pragma once

#include "generate/generate.h"

typedef struct Recipe {
    ObjectiveKind objective;
    int round_limit;
    const char *description;
    bool is_even;     /* the same after a half turn, with heroes on both sides */
    bool is_siege;    /* the player holds the site, and the foes come to it */
    bool has_goal;    /* the heart of the site */
    bool has_ward;    /* a small squad of the player's */
    bool has_boss;    /* besides the budget */
    bool has_beacons; /* on the middle line */
    int budget;       /* the foes' strength, as a percentage of the player's */
    int late_share;   /* the percentage of that which arrives later */
    int late_round;   /* when the first of those do */
} Recipe;

const Recipe *recipe_of(MapKind kind);
