/* How a squad's three members move in a tercet: they step out, gather, and rush in one after
 * another. Times are shares of a MOTION_TERCET. */
#pragma once

#include "view/animation/show.h"

#define TRIO_STEPPED_OUT 0.18F
#define TRIO_STRIKE 0.66F /* when the lead, who comes last, arrives */

/* The reserves are 0 and 1, and the lead is 2. */
static inline int trio_order(const Squad *squad, int slot) {
    return slot == squad->lead ? SQUAD_SIZE - 1 : slot - (slot > squad->lead);
}

static inline int trio_slot(const Squad *squad, int order) {
    return order == SQUAD_SIZE - 1 ? squad->lead : order + (order >= squad->lead);
}

/* A tercet of two may lack a reserve. */
static inline bool trio_takes_part(const Squad *squad, int order) {
    return order == SQUAD_SIZE - 1 || squad_reserves(squad) >> trio_slot(squad, order) & 1;
}

static inline float trio_arrival(int order) {
    return TRIO_STRIKE - 0.11F * (float)(SQUAD_SIZE - 1 - order);
}

/* How far a member has come from its place in the squad to the one beside the lead, from 0 to 1. */
float trio_spread(float progress);
/* How far it has rushed from there to the foe: a little below 0 as it draws back, and 1 at the foe.
 */
float trio_rush(float progress, int order);
Attitude trio_attitude(float progress, int order);

/* On the board: all three, lit, on dimmed ground. */
void trio_draw(const DrawContext *draw, const Rules *rules, const Piece *piece,
               const Motion *motion, Pose pose, float progress);
/* Across a close-up: the three in their elements' colours, under the tercet's name. */
void trio_draw_cut_in(const DrawContext *draw, const Rules *rules, const Piece *piece, int tercet,
                      bool faces_left, float progress);
