#include "ai/withdraw.h"

#include <limits.h>

#include "ai/common/intent.h"
#include "ai/danger.h"

/* Of equals, the nearest. */
static Tile safest_stop(const Scenario *scenario, const Battle *battle, int piece,
                        const Reach *reach) {
    Threats threats = {0};
    threats_find(&threats, scenario, battle);
    Tile best = battle->pieces[piece].at;
    int least = INT_MAX;
    Tile tile;
    for (int cursor = 0; reach_next_stop(reach, &cursor, &tile);) {
        int loss = danger_at(&threats, scenario, battle, piece, tile).total +
                   danger_of_ground(scenario, battle, piece, tile) + reach_spent(reach, tile);
        if (loss < least && !reach_path_hurts(reach, tile)) {
            best = tile;
            least = loss;
        }
    }
    free(threats.items);
    return best;
}

static Tile best_stop(const Scenario *scenario, const Battle *battle, int piece) {
    const Piece *self = &battle->pieces[piece];
    Reach reach;
    intent_reach(scenario, battle, piece, self->squad.lead, &reach);
    Goals goals = {0};
    Tile stop;
    if (intent_goals(scenario, battle, piece, &goals)) {
        Route route;
        route_find(&route, scenario, battle, self, self->squad.lead, &goals);
        stop = route_best_stop(&route, &reach);
        route_free(&route);
    } else {
        stop = safest_stop(scenario, battle, piece, &reach);
    }
    free(goals.items);
    return stop;
}

bool withdraw_choose(const Scenario *scenario, const Battle *battle, Command *out) {
    for (int piece = 0; piece < battle->piece_count; piece++) {
        const Piece *self = &battle->pieces[piece];
        if (self->flags & PIECE_WITHDRAWS && piece_takes_orders(battle, self)) {
            Tile stop = best_stop(scenario, battle, piece);
            *out = tile_equal(stop, self->at) ? (Command){.kind = COMMAND_WAIT, .piece = piece}
                                              : command_walk(piece, stop);
            return true;
        }
    }
    return false;
}
