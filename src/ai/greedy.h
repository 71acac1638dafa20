/* The fixed baseline: walks toward its goal or the nearest foe, uses the move of highest expected
 * damage, and never switches. */
#pragma once

#include "board/plan.h"

Plan greedy_plan(const Scenario *scenario, const Battle *battle, int piece);
/* A careless player: as greedy_plan, but with whichever lead does the most damage. */
Plan hasty_plan(const Scenario *scenario, const Battle *battle, int piece);
