/* Every number that the strategist's judgement rests on. A fighter at full HP is worth about 1000.
 * They were tuned by self-play in the arena. */
#pragma once

#include "combat/squad.h"

typedef struct Weights {
    /* Material */
    int standing; /* a member with 1 HP still hits as hard as ever */
    int health;   /* all of its HP */
    int squad;    /* a squad acts once a turn, however many members it has */
    int boss;     /* times that of a member */
    int ward;     /* likewise */
    int raider;   /* times that of another foe: one that is about to win by a trigger */
    int quarry;   /* more for a squad whose fall brings a defeat by a trigger nearer */
    int status;
    int confusion;
    int offence;               /* a rank of the stat that the lead attacks with */
    int defence;               /* a rank of any other */
    int meter[SQUAD_SIZE + 1]; /* a trio, by how many of it have landed a blow */
    int hindrance;             /* a squad that is rooted or cowed */
    /* The enemy's reply */
    int reply; /* the percentage of it that is expected */
    int bait;  /* what a foe will pay to spend a guard or a reaction */
    /* Objectives */
    int victory;
    int star;        /* one that it was told to strive for */
    int arrival;     /* at the place that a squad is making for */
    int open_goal;   /* a foe could walk to its goal and win */
    int point;       /* of the beacons' score */
    int own_beacon;  /* that a squad stands on */
    int foes_beacon; /* that a foe stands on, beside the point that it has just scored */
    int open_beacon; /* that a foe could walk to */
    int last_point;  /* a side that would win by staying where it is */
    int gate;        /* each HP of one that is in the way, in percent of the pace */
    int open_gate;   /* the move points that breaking it counts as */
    /* Temper: it grows bolder by the round, so that caution cannot stall a battle. */
    int pace; /* each move point gained toward the foe */
    int pace_to_place;
    int pace_per_round;
    int pace_when_late;
    int patient_rounds;
    int aggression_per_round; /* after those: percent more for harm to foes */
    int hurried_rounds;       /* the last before the limit, in which its caution sinks */
    int last_caution;         /* in percent, in the last round */
    int close_enough;         /* move points from a foe, within which no more is gained */
    /* Small, to break ties toward doing less. */
    int cost_of_switch;
    int cost_of_action;
    int cost_of_step;
    /* The search: the loss that it will accept at first, to get out of a rut. */
    int heat;
    int heat_of_revision;
} Weights;

extern const Weights strategist_weights;
