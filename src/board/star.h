/* Stars: a map's side objectives, which are earned by winning with them kept. */
#pragma once

#include "board/plan.h"

typedef enum StarState {
    STAR_IS_KEPT,    /* a win now would earn it */
    STAR_IS_PENDING, /* there is still something to do for it */
    STAR_IS_LOST,
} StarState;

StarState star_state(const Scenario *scenario, const Battle *battle, int star);
/* A bit for each star earned; 0 unless the player has won. */
unsigned battle_stars(const Scenario *scenario, const Battle *battle);
/* Whether the plan, or the fire that it starts, would ruin ground that a star wants kept before the
 * next round. The dice are taken to be typical, and no other squad to act. */
bool plan_risks_star(const Scenario *scenario, const Battle *battle, const Plan *plan);

enum { STARS_ALL = (1 << STARS_MAX) - 1 };
