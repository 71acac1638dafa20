/* The exact odds of a command, from running the real engine on copies over every branch of the
 * dice.
 *
 * To forecast a move after a walk or a switch, apply those to a copy first (plan.h does). A team
 * that is asked for its reactions is forecast as POLICY_BEST. */
#pragma once

#include "board/command.h"
#include "combat/duel.h"

enum {
    FORECAST_TARGETS_MAX = PIECES_MAX,
    FORECAST_TILES_MAX = 256,
    /* A mod's chances can multiply into many millions of branches; past this, they are sampled. */
    FORECAST_BRANCHES_MAX = 16384,
    FORECAST_SAMPLES = 1024,
};

/* One side's part in an exchange. */
typedef struct SideForecast {
    int piece;
    int slot; /* the member that is in front for it: after a reaction by switch, the newcomer */
    Choice choice; /* what it does */
    Id move;       /* or NONE */
    int hp;        /* of that member, before */
    /* The damage of its blow when that lands, or with a move that helps, the HP restored. */
    int damage_least;
    int damage_most;
    int critical_most;
    int effectiveness; /* doubles less halves, or NO_EFFECT */
    double acts;       /* the odds that it is still there when its turn comes */
    double hits;       /* the odds that its move then lands */
    double knocks_out; /* the odds that a member of the other side falls, by whatever cause */
    /* That member's HP afterwards, by whatever cause. */
    int hp_least;
    int hp_least_ordinary; /* where neither side lands a critical hit */
    int hp_most;
    double hp_mean;
    /* These three are for a move that lands with the middle roll. */
    Tile at;    /* where the piece ends, after pushes, slides and swaps */
    int harm;   /* what the ground there takes from its lead if it ends its turn there */
    int hazard; /* the terrain that does that harm, if there is any */
} SideForecast;

/* Side 0 is the user of the move. */
typedef struct Exchange {
    SideForecast sides[2];
    int first;      /* the side that acts first */
    int stand_in;   /* the slot that side 0's pivot brings in to take the reaction, or NONE */
    bool guarded;   /* the target's guard stops the move */
    bool helps;     /* the move is for a friend, or its user */
    bool estimated; /* from samples */
    bool bystander; /* side 1 is no target, but an arc, a collision or an effect reaches it */
} Exchange;

typedef struct TileForecast {
    Tile at;
    uint8_t terrain; /* afterwards */
    uint8_t hp;      /* afterwards, where that terrain has HP */
} TileForecast;

/* One exchange for each piece that the command lands on, the chosen target first, and then one for
 * each bystander. An entrance or an aim may have none. */
typedef struct Forecast {
    Exchange exchanges[FORECAST_TARGETS_MAX];
    int count;
    TileForecast tiles[FORECAST_TILES_MAX]; /* those that change, if the user gets to act */
    int tile_count;
} Forecast;

/* For a legal COMMAND_MOVE, COMMAND_REACT, COMMAND_AIM, COMMAND_TERCET or COMMAND_SWITCH. */
void forecast_command(const Scenario *scenario, const Battle *battle, const Command *command,
                      Forecast *out);
/* A boss's marked blow or shockwave against one squad, were it under the mark. */
Exchange forecast_boss_blow(const Scenario *scenario, const Battle *battle, int boss, Id move,
                            int target);
/* A move in a duel, with `side` as side 0, if the other side did nothing. */
Exchange forecast_duel_move(const Rules *rules, const Duel *duel, int side, int slot);
