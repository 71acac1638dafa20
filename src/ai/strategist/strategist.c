#include "ai/strategist/strategist.h"

#include <limits.h>

#include "ai/common/intent.h"
#include "ai/strategist/anneal.h"

enum {
    /* A group spans no more tiles than this, so that the chart holds every walk of its squads. */
    GROUP_SPAN_MAX = CHART_SIDE - 2 * MOVE_POINTS_MAX - 2,
    /* A larger battle than this gets fewer nodes for each squad. */
    USUAL_PIECES = 12,
    NODES_PER_STEP = 120,
    FIRST_SEARCH_PERCENT = 60, /* of the group's nodes; the revisions share the rest */
};

struct Strategist {
    int budget;
    const Weights *weights;
    const Battle *battle;
    Turn turn; /* the plans still to be played */
    int round; /* that they are for */
    bool is_revision;
    bool is_searching;
    Judge judge;
    Annealing search;
};

Strategist *strategist_create(int budget) {
    Strategist *strategist = memory_alloc(1, sizeof *strategist);
    strategist->budget = budget;
    strategist->weights = &strategist_weights;
    return strategist;
}

void strategist_destroy(Strategist *strategist) {
    free(strategist);
}

void strategist_spare(Strategist *strategist, PieceSet pieces) {
    strategist->judge.spared |= pieces;
}

static int distance_to_foe(const Battle *battle, int piece) {
    int foe = piece_nearest_foe(battle, piece);
    return foe == NONE ? 0 : piece_distance(&battle->pieces[piece], &battle->pieces[foe]);
}

/* The first is the squad nearest to a foe, and the others are those nearest to the first. */
static int next_of_group(const Battle *battle, const Turn *turn, PieceSet taken, Area bounds) {
    int nearest = NONE;
    int least = INT_MAX;
    for (int i = 0; i < battle->piece_count; i++) {
        Area grown = area_union(bounds, piece_area(&battle->pieces[i]));
        if (!intent_is_active(battle, i) || taken & piece_bit(i) ||
            max_int(grown.width, grown.height) > GROUP_SPAN_MAX) {
            continue;
        }
        int distance = turn->count == 0 ? distance_to_foe(battle, i)
                                        : piece_distance(&battle->pieces[i],
                                                         &battle->pieces[turn->plans[0].piece]);
        if (distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

/* Gives each squad of a new group an idle plan. Returns the area that they stand in. */
static Area gather_group(Turn *turn, const Battle *battle) {
    Area bounds = {0};
    PieceSet taken = 0;
    turn->count = 0;
    for (int piece;
         turn->count < GROUP_MAX && (piece = next_of_group(battle, turn, taken, bounds)) != NONE;) {
        turn->plans[turn->count++] = plan_idle(battle, piece);
        taken |= piece_bit(piece);
        bounds = area_union(bounds, piece_area(&battle->pieces[piece]));
    }
    return bounds;
}

/* Drops the plans that have been played. Returns whether the rest are still for this battle. */
static bool drop_played(Strategist *strategist, const Scenario *scenario, const Battle *battle) {
    Turn *turn = &strategist->turn;
    const Judge *judge = &strategist->judge;
    if (judge->scenario != scenario || judge->team != battle->turn ||
        strategist->round != battle->round || judge->known != battle->piece_count) {
        return false;
    }
    int kept = 0;
    for (int i = 0; i < turn->count; i++) {
        int piece = turn->plans[i].piece;
        if (intent_is_active(battle, piece) && chart_holds(&judge->chart, &battle->pieces[piece])) {
            turn->plans[kept++] = turn->plans[i];
        }
    }
    /* With none played, this is another battle, or something has gone against the plan. */
    bool goes_on = kept > 0 && kept < turn->count;
    turn->count = kept;
    return goes_on;
}

void strategist_begin(Strategist *strategist, const Scenario *scenario, const Battle *battle) {
    strategist->battle = battle;
    strategist->is_searching = false;
    strategist->is_revision = drop_played(strategist, scenario, battle) &&
                              strategist->judge.errand_count > strategist->turn.count;
    if (!strategist->is_revision) {
        Area bounds = gather_group(&strategist->turn, battle);
        Tile centre = tile_at(bounds.at.x + bounds.width / 2, bounds.at.y + bounds.height / 2);
        strategist->round = battle->round;
        judge_begin(&strategist->judge, scenario, strategist->weights, battle, centre);
    }
}

/* A crowd has more squads to plan for, and makes each node slower too. */
static int scaled_to_crowd(const Battle *battle, int64_t nodes) {
    int crowd = max_int(USUAL_PIECES, battle->piece_count);
    return max_int(1, (int)(nodes * USUAL_PIECES / crowd * USUAL_PIECES / crowd));
}

/* A revision has nodes in proportion to the squads that are left. */
static int nodes_for_search(const Strategist *strategist) {
    int squads = strategist->judge.errand_count;
    int64_t nodes = (int64_t)strategist->budget * squads;
    if (strategist->is_revision) {
        nodes = nodes * (100 - FIRST_SEARCH_PERCENT) / 100 * strategist->turn.count /
                (squads * (squads - 1) / 2);
    } else if (squads > 1) {
        nodes = nodes * FIRST_SEARCH_PERCENT / 100;
    }
    return scaled_to_crowd(strategist->battle, nodes);
}

bool strategist_step(Strategist *strategist, Plan *out) {
    Judge *judge = &strategist->judge;
    Turn *turn = &strategist->turn;
    if (judge->errand_count < turn->count) {
        judge_add_squad(judge, strategist->battle, turn->plans[judge->errand_count].piece);
        return false;
    }
    if (!strategist->is_searching) {
        const Weights *weights = strategist->weights;
        anneal_begin(&strategist->search, judge, strategist->battle, turn,
                     nodes_for_search(strategist),
                     strategist->is_revision ? weights->heat_of_revision : weights->heat);
        strategist->is_searching = true;
    }
    if (!anneal_step(&strategist->search, scaled_to_crowd(strategist->battle, NODES_PER_STEP))) {
        return false;
    }
    *turn = strategist->search.best;
    *out = turn->plans[0];
    return true;
}

void strategist_rehearse(Strategist *strategist, Battle *battle, Plan *plan) {
    rehearse(&strategist->judge, &strategist->search.random, battle, plan, VARY_NOTHING);
}
