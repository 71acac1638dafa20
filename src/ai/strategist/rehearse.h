/* Plays one squad's plan on a copy of the battle, with typical dice. */
#pragma once

#include "ai/strategist/judge.h"
#include "board/plan.h"

/* The parts of a plan that are to be drawn afresh. */
typedef enum Variation {
    VARY_NOTHING = 0,
    VARY_LEAD = 1,
    VARY_TILE = 2,
    VARY_ACTION = 4
} Variation;

/* To stay as it is. */
Plan plan_idle(const Battle *battle, int piece);
/* `variations` has a bit for each Variation. Whatever else is no longer legal is drawn afresh too,
 * so `plan` ends as what was played. Returns the small cost of its fuss. */
int rehearse(Judge *judge, Random *random, Battle *battle, Plan *plan, unsigned variations);
