#include "board/route.h"

#include <limits.h>

/* How far around the piece it looks, so that a huge map costs no more than a large one. */
enum { HORIZON = 40, GATE_COST = 12 };

void goals_add_foes(Goals *goals, const Battle *battle, const Piece *piece) {
    for (int i = 0; i < battle->piece_count; i++) {
        if (pieces_are_foes(battle, piece, &battle->pieces[i])) {
            ARRAY_PUSH(goals, piece_area(&battle->pieces[i]));
        }
    }
}

static void flood_from_goals(Route *route, int size) {
    ARRAY(Tile) sources = {0};
    for (int i = 0; i < route->goals->count; i++) {
        /* Every place where the piece would cover some of the goal. */
        Area goal = route->goals->items[i];
        Area places = {tile_at(goal.at.x - size + 1, goal.at.y - size + 1),
                       (int16_t)(goal.width + size - 1), (int16_t)(goal.height + size - 1)};
        for (int j = 0; j < area_tile_count(places); j++) {
            ARRAY_PUSH(&sources, area_tile(places, j));
        }
    }
    reach_flood_from(&route->field, sources.items, sources.count);
    free(sources.items);
}

void route_find(Route *route, const Scenario *scenario, const Battle *battle, const Piece *piece,
                int slot, const Goals *goals) {
    Walker walker = piece_walker(scenario, battle, piece, slot);
    /* A tile dearer than a whole turn's points is as good as a wall. */
    uint8_t costs[UINT8_MAX + 1];
    for (int terrain = 0; terrain <= UINT8_MAX; terrain++) {
        costs[terrain] = walker.costs[terrain] <= walker.points ? walker.costs[terrain] : 0;
    }
    walker.costs = costs;
    walker.points = ROUTE_BLOCKED - 1;
    route->goals = goals;
    reach_begin_within(&route->field, &scenario->grid, walker,
                       area_grown(piece_area(piece), HORIZON));
    reach_apply_changes(&route->field, &battle->changes);
    for (int i = 0; i < scenario->fixture_count; i++) {
        if (battle_fixture_blocks(scenario, battle, i)) {
            bool breakable = scenario->fixtures[i].kind == FIXTURE_GATE && !piece_is_boss(piece);
            reach_set_cost(&route->field, scenario->fixtures[i].at, breakable ? GATE_COST : 0);
        }
    }
    flood_from_goals(route, piece->size);
    route->field.walker.costs = NULL;
}

void route_free(Route *route) {
    reach_free(&route->field);
}

int route_remaining(const Route *route, Tile tile) {
    int spent = reach_spent(&route->field, tile);
    if (spent != NONE) {
        return spent;
    }
    int nearest = route->goals->count > 0 ? INT_MAX : 0;
    for (int i = 0; i < route->goals->count; i++) {
        Area footprint = area_square(tile, route->field.walker.size);
        nearest = min_int(nearest, area_distance(footprint, route->goals->items[i]));
    }
    return ROUTE_BLOCKED + nearest;
}

Tile route_best_stop(const Route *route, const Reach *reach) {
    Tile best = reach->walker.from;
    Tile tile;
    for (int cursor = 0; reach_next_stop(reach, &cursor, &tile);) {
        int gain = route_remaining(route, best) - route_remaining(route, tile);
        if (gain > 0 || (gain == 0 && reach_spent(reach, tile) < reach_spent(reach, best))) {
            best = tile;
        }
    }
    return best;
}
