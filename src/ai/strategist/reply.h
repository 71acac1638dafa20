/* A quick model of the enemy's next turn.
 *
 * Its squads strike one after another, the best blow first, each with any lead and from any tile
 * that it can reach. The model knows reactions, guards, lures, cover and tercets. It leaves out the
 * enemy's entrances, pushes and statuses, and its bosses, which the engine plays. */
#pragma once

#include "ai/strategist/blows.h"
#include "ai/strategist/chart.h"
#include "ai/strategist/weights.h"

/* Each foe's member against each friend, with the pieces split evenly. */
enum { ATTACKS_MAX = SQUAD_SIZE * PIECES_MAX * PIECES_MAX / 4 };

/* A member, as the reply wears it down. */
typedef struct Stake {
    Combatant combatant;
    int hp;
    int worth_of_hp; /* of each, in 256ths */
    int worth_of_standing;
} Stake;

/* A piece on the side that is being replied to. */
typedef struct Defender {
    Stake members[SQUAD_SIZE];
    Area area;
    int lead;           /* NONE once all have fallen */
    unsigned standing;  /* a bit for each member */
    unsigned may_enter; /* likewise, for those that the terrain allows to come in */
    int worth_of_trio;  /* lost with its first member */
    int worth_of_squad; /* and with its last */
    int lurer;          /* the defender that would take a blow for it, or NONE */
    bool lures;
    bool guards;
    bool reacts;
} Defender;

/* A foe's member, were it to lead. */
typedef struct Attacker {
    Stake stake;
    int piece;
    int worth_of_blow;    /* toward its tercet */
    const Tercet *tercet; /* null unless it is ready */
    TileSet stops;
} Attacker;

typedef struct Attack {
    int attacker;
    int target;
    unsigned distances; /* a bit for each that it can strike from */
    bool is_tercet;
    /* At the best of those distances */
    int distance;
    int struck; /* the target, or its lurer */
    int taker;  /* the member that takes the blow */
    int damage;
    int gain;
    int appeal; /* the gain, and what it opens up for others */
} Attack;

/* Room to work in. */
typedef struct ReplyModel {
    const Weights *weights;
    Chart *chart;
    BlowTable *blows;
    PieceSet quarry; /* see quest_quarry */
    Defender defenders[PIECES_MAX];
    int defender_count;
    Attacker attackers[PIECES_MAX * SQUAD_SIZE];
    int attacker_count;
    Attack attacks[ATTACKS_MAX];
    int attack_count;
    uint64_t taken[CHART_BITS]; /* the tiles that foes have struck from */
} ReplyModel;

typedef struct Reply {
    int harm;              /* in material, less what reactions take back */
    unsigned open_beacons; /* a bit for each that a foe could walk to */
    bool open_goal;        /* a foe could walk to the goal that wins it the battle */
} Reply;

/* What the foes of `team` could do to its side. Only the first `known` pieces count. */
Reply reply_estimate(ReplyModel *model, const Battle *battle, Team team, int known);
