/* The strong AI's search for the next squad's plan, in steps of one squad's survey.
 *
 * It surveys the squads, nearest the fight first. Then, while its budget lasts, it plays each of
 * the most promising plans and surveys the other squads again, so that it finds the blow that
 * baits a reaction, or leaves a foe for a friend to finish. */
#pragma once

#include "ai/survey.h"

enum { FINALISTS_MAX = 6 };

typedef struct Finalist {
    Plan plan;
    int advantage; /* over that squad's quiet plan */
    int follow_up; /* the best advantage that it leaves to another squad */
} Finalist;

typedef struct Tactician {
    int budget;
    int nodes;
    int order[PIECES_MAX]; /* the active squads */
    int squad_count;
    int cursor;            /* into `order` */
    bool bold[PIECES_MAX]; /* by place in `order`: it had something to do */
    Finalist finalists[FINALISTS_MAX];
    int finalist_count;
    int judged; /* finalists whose follow-up is known; NONE during the first survey */
    Plan quiet; /* of the squad nearest its goal, for when nothing is worth doing */
    int quiet_remaining;
    Battle after; /* the plan of the finalist at hand */
    Threats threats;
} Tactician;

/* The battle has an active squad, and asks nobody. All zeros is a fresh Tactician. */
void tactician_begin(Tactician *tactician, const Scenario *scenario, const Battle *battle,
                     int budget);
/* Returns true once `out` holds the plan. */
bool tactician_step(Tactician *tactician, const Scenario *scenario, const Battle *battle,
                    Plan *out);
void tactician_free(Tactician *tactician);
