/* Every way in which a squad could act on one target this turn: with each member in front and each
 * of its moves, from the tile that suits it best, with its forecast. No drawing. */
#pragma once

#include "board/forecast.h"
#include "match/orders/approach.h"

#define LIKELY_ODDS 0.5

typedef struct AimOption {
    const char *refusal; /* to translate and show; null if the rest holds */
    Plan plan;
    Forecast forecast; /* of a move or a tercet */
    int damage;        /* to a gate, or of each bolt that scores */
    int successor;     /* who would come in after a pivot, left to the squad */
    double worth;      /* only for comparing options */
} AimOption;

typedef struct Aim {
    int piece;
    Target target;
    Tile near; /* wins a tie between tiles; or NO_TILE */
    Tile from; /* the player's own choice, for each option that works from there; or NO_TILE */
    int next;  /* the player's own choice of who comes in after a pivot; or NONE */
    int lead;  /* these two name the chosen option; */
    int way;   /* NONE if there is none at all */
    AimOption options[SQUAD_SIZE][WAY_COUNT];
} Aim;

static inline const AimOption *aim_option(const Aim *aim) {
    return aim->way == NONE ? NULL : &aim->options[aim->lead][aim->way];
}

/* The odds that the fighter who acts falls in doing so. */
static inline double aim_option_risk(const AimOption *option) {
    return option->forecast.count > 0 ? option->forecast.exchanges[0].sides[1].knocks_out : 0;
}

static inline bool aim_option_is_deadly(const AimOption *option) {
    return aim_option_risk(option) >= LIKELY_ODDS;
}

/* The battle once that member has come to the front and made its entrance, which can move pieces
 * and change the reach. `battle` must not change while `out` is in use. */
void battle_with_lead(const Scenario *scenario, const Battle *battle, int piece, int lead,
                      Battle *out);
/* Of each bolt that scores, from the ballista on that tile. */
int bolt_damage(const Scenario *scenario, const Battle *battle, Tile from, int target);

/* Weighs the options and chooses `way`, or with NONE the best: of the present lead if it has any,
 * else of a reserve. A deadly one is never the best if there is another. Returns whether one is
 * chosen. */
bool aim_begin(Aim *aim, const Scenario *scenario, const Battle *battle, int piece, Target target,
               int way, Tile near);
/* NONE if that member has no option. */
int aim_best_way(const Aim *aim, int lead);
/* These three return false, changing nothing, where that cannot be done. */
bool aim_choose(Aim *aim, int lead, int way);
bool aim_choose_tile(Aim *aim, const Scenario *scenario, const Battle *battle, Tile tile);
bool aim_choose_next(Aim *aim, const Scenario *scenario, const Battle *battle, int slot);
/* Whether the chosen member and way would also work from that tile. */
bool aim_works_from(const Aim *aim, const Scenario *scenario, const Battle *battle, Tile tile);
/* A bit for each slot that could come in after the chosen move; 0 unless there is a choice. */
unsigned aim_pivot_choices(const Aim *aim, const Scenario *scenario, const Battle *battle);
/* The one of them that will; or NONE. */
int aim_next(const Aim *aim, const Scenario *scenario, const Battle *battle);
