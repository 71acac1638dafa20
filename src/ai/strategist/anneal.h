/* The search: simulated annealing over a turn, which is a plan for each squad of a group, in order.
 *
 * A node changes one plan or the order, plays the turn from there on, and asks the judge. A worse
 * turn is taken too while the search is hot, which lets it get from one good idea to another. */
#pragma once

#include "ai/strategist/rehearse.h"

typedef struct Turn {
    Plan plans[GROUP_MAX];
    int count;
    int score;
} Turn;

/* The battle after some of a turn's plans. */
typedef struct Position {
    int fuss;
    Battle battle;
} Position;

typedef struct Annealing {
    Judge *judge;
    Random random;
    int nodes;
    int budget;
    int heat;
    Turn best;
    Turn current;
    /* before[n] is what the current turn's plan n is played on. A trial is played on `spare`, and
     * the two trade positions if it is taken. */
    Position *before[GROUP_MAX + 1];
    Position *spare[GROUP_MAX + 1];
    Position room[2 * (GROUP_MAX + 1)];
} Annealing;

/* `battle` must stay as it is until the search is over. */
void anneal_begin(Annealing *search, Judge *judge, const Battle *battle, const Turn *start,
                  int budget, int heat);
/* Spends up to so many nodes. Returns true once the budget is spent, and `best` is the answer. */
bool anneal_step(Annealing *search, int nodes);
