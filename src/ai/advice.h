/* What the strategist can tell a player: the turn that it would play, and who is ahead.
 *
 *     Advice *advice = advice_begin(scenario, battle, 0);
 *     while (!advice_think(advice)) { draw a frame }
 *     int count = advice_plans(advice, plans);
 *     advice_free(advice); */
#pragma once

#include "board/plan.h"

enum { STANDING_MAX = 1000 };

typedef struct Advice Advice;

/* For the squads of the team on turn that have yet to act, whatever their postures. While the
 * battle is over, deploying or waiting on a Request there are no plans. It copies the battle and
 * borrows the scenario. `budget` is as in AiSetup. */
Advice *advice_begin(const Scenario *scenario, const Battle *battle, int budget);
/* Thinks for a few milliseconds. Returns true once it has the whole turn. */
bool advice_think(Advice *advice);
/* The plans so far, in the order of play; returns how many. Each is legal after those before it if
 * the dice are typical. A volley has its target, but no shots. */
int advice_plans(const Advice *advice, Plan out[PIECES_MAX]);
/* Whether squads are left that it can plan for only once these plans have been played. */
bool advice_is_cut_short(const Advice *advice);
void advice_free(Advice *advice);

/* From -STANDING_MAX, lost, to STANDING_MAX, won, by the fighters left, their HP and the beacons.
 * It is quick, and takes any battle. */
int battle_standing(const Scenario *scenario, const Battle *battle, Team team);
