/* The evaluation: what a battle is worth to the team on turn, were it to end its turn now.
 *
 * The engine ends the turn, so that hazards, fires, bosses' marks and the foe's beacons count
 * exactly. The score is then the material, less a share of the enemy's reply, plus the ground
 * gained and the beacons. */
#pragma once

#include "ai/strategist/errand.h"
#include "ai/strategist/reply.h"

/* The most squads that are planned together. */
enum { GROUP_MAX = 6 };

typedef struct Judge {
    const Scenario *scenario;
    const Weights *weights;
    Team team;
    /* Pieces that arrive during a trial are not counted. It would be reading the map's secrets,
     * and the blow that calls them would look like a loss. */
    int known;
    PieceSet raiders;
    PieceSet spared; /* foes that count as wards; judge_begin leaves it as it is */
    int aggression;  /* what harm to foes counts for, in percent of the usual */
    int caution;     /* the same for harm to friends */
    Chart chart;
    BlowTable blows;
    Errand errands[GROUP_MAX];
    int errand_count;
    ReplyModel reply;
    Battle ended;
} Judge;

/* For squads of the team on turn that stand around `centre`. */
void judge_begin(Judge *judge, const Scenario *scenario, const Weights *weights,
                 const Battle *battle, Tile centre);
/* Counts the ground that this squad gains, too. On a huge map that takes some milliseconds. */
void judge_add_squad(Judge *judge, const Battle *battle, int piece);
/* Null for a squad that was not added. */
const Errand *judge_errand(const Judge *judge, int piece);
/* `battle` is the one that it began with, later in the same turn. */
int judge_turn(Judge *judge, const Battle *battle);
