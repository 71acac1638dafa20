/* The strongest AI on the board. It plans the turn of a group of neighbouring squads as a whole,
 * and revises the rest of it after each squad has acted, since the dice are seldom typical. */
#pragma once

#include "board/plan.h"

/* Nodes, which are whole turns tried, for each squad. */
enum { STRATEGIST_BUDGET_DEFAULT = 2000 };

typedef struct Strategist Strategist;

Strategist *strategist_create(int budget);
void strategist_destroy(Strategist *strategist);
/* From now on it would rather not hurt those pieces, though they are foes. */
void strategist_spare(Strategist *strategist, PieceSet pieces);
/* Starts on the next plan. The battle has an active squad, asks nobody and has no seed. It and the
 * scenario must stay as they are until strategist_step returns true. */
void strategist_begin(Strategist *strategist, const Scenario *scenario, const Battle *battle);
/* Thinks for a few milliseconds. Returns true once `out` holds the plan. */
bool strategist_step(Strategist *strategist, Plan *out);
/* Plays the plan that it has just given on that battle, as it expects it to go. */
void strategist_rehearse(Strategist *strategist, Battle *battle, Plan *plan);
