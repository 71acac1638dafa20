#include "board/route.h"

#include <limits.h>
#include <string.h>

#include "board/command.h"
#include "combat/damage.h"

/* How far around the piece it looks before it looks at the whole map. */
enum { NEAR_MARGIN = 40 };

typedef struct Search {
    const Scenario *scenario;
    const Battle *battle;
    const Piece *piece;
    int slot;
    Walker walker;
    int points;             /* of one move */
    bool last_resort;       /* a gate counts as a way even if breaking it takes too long */
    bool walls[PIECES_MAX]; /* the friends to go around */
} Search;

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

/* The hardest blow that the member can strike at a gate; 0 with none. */
static int blow_at_gate(const Scenario *scenario, const Piece *piece, int slot) {
    Piece led = *piece;
    led.squad.lead = (uint8_t)slot;
    Fight fight = {.rules = scenario->rules, .squads = {&led.squad, &led.squad}};
    int hardest = 0;
    for (int i = 0; !piece_is_boss(piece) && i < MOVE_SLOTS; i++) {
        if (!piece_move_refusal(scenario->rules, &led, i)) {
            const Move *move = squad_move(scenario->rules, &led.squad, i);
            hardest = max_int(hardest, move->power > 0 ? damage_to_gate(&fight, 0, move) : 0);
        }
    }
    return hardest;
}

/* A gate costs the move points of the turns that it takes to break. 0 makes it a wall. */
static int fixture_cost(const Search *search, int fixture) {
    const Battle *battle = search->battle;
    int blow = search->scenario->fixtures[fixture].kind == FIXTURE_GATE
                   ? blow_at_gate(search->scenario, search->piece, search->slot)
                   : 0;
    if (blow == 0) {
        return 0;
    }
    int turns = (battle->fixtures[fixture].hp + blow - 1) / blow;
    bool too_slow = battle->round + turns > battle_objective(search->scenario, battle)->round_limit;
    return too_slow && !search->last_resort ? 0
                                            : min_int(1 + turns * search->points, STEP_COST_MAX);
}

static void flood_within(Route *route, const Search *search, Area window) {
    const Battle *battle = search->battle;
    Reach *field = &route->field;
    reach_free(field);
    reach_begin_within(field, &search->scenario->grid, search->walker, window);
    reach_apply_changes(field, &battle->changes);
    for (int i = 0; i < search->scenario->fixture_count; i++) {
        if (battle_fixture_blocks(search->scenario, battle, i)) {
            reach_set_cost(field, search->scenario->fixtures[i].at, fixture_cost(search, i));
        }
    }
    for (int i = 0; i < battle->piece_count; i++) {
        if (search->walls[i]) {
            reach_block(field, piece_area(&battle->pieces[i]));
        }
    }
    flood_from_goals(route, search->piece->size);
}

/* Looks near the piece first, so that a close goal costs as little on a huge map as on a small
 * one. A way that costs no more than the window's margin cannot be beaten by one that leaves the
 * window. Returns whether there is a way. */
static bool flood(Route *route, const Search *search) {
    const Grid *grid = &search->scenario->grid;
    Tile at = search->piece->at;
    flood_within(route, search, area_grown(piece_area(search->piece), NEAR_MARGIN));
    int spent = reach_spent(&route->field, at);
    bool saw_all = max_int(at.x, grid->width - 1 - at.x) <= NEAR_MARGIN &&
                   max_int(at.y, grid->height - 1 - at.y) <= NEAR_MARGIN;
    if (!saw_all && (spent == NONE || spent > NEAR_MARGIN)) {
        flood_within(route, search, (Area){{0, 0}, (int16_t)grid->width, (int16_t)grid->height});
        route->far_tiles += grid->width * grid->height;
    }
    return reach_spent(&route->field, at) != NONE;
}

/* The friend on a tile, if it will never move away; or NONE. */
static int fixed_friend_at(const Search *search, Tile tile) {
    for (int i = 0; i < search->battle->piece_count; i++) {
        const Piece *other = &search->battle->pieces[i];
        if (other != search->piece && piece_is_present(other) &&
            !pieces_are_foes(search->battle, search->piece, other) &&
            (other->posture == POSTURE_HOLD || piece_keeps_post(search->scenario, other)) &&
            area_distance(area_square(tile, search->piece->size), piece_area(other)) == 0) {
            return i;
        }
    }
    return NONE;
}

/* A friend on the way that the piece could never get past, or NONE. Friends can be walked through
 * but not stopped on, so a row of them must be crossed, with the tile beyond it, in one move. */
static int friend_in_the_way(const Route *route, const Search *search) {
    int friend = NONE;
    int row_cost = 0;
    for (Tile at = search->piece->at; reach_step_back(&route->field, &at);) {
        Tile next = at;
        if (!reach_step_back(&route->field, &next)) {
            return friend;
        }
        row_cost += reach_spent(&route->field, at) - reach_spent(&route->field, next);
        if (friend != NONE && row_cost > search->points) {
            return friend;
        }
        friend = fixed_friend_at(search, at);
        row_cost = friend == NONE ? 0 : row_cost;
    }
    return NONE;
}

/* Returns whether there is a way that the piece can take by itself. */
static bool flood_around_friends(Route *route, Search *search) {
    while (flood(route, search)) {
        int friend = friend_in_the_way(route, search);
        if (friend == NONE || search->walls[friend]) {
            return true;
        }
        search->walls[friend] = true;
    }
    return false;
}

void route_find(Route *route, const Scenario *scenario, const Battle *battle, const Piece *piece,
                int slot, const Goals *goals) {
    /* A route takes many turns, and these flags last for one. */
    Piece unhindered = *piece;
    unhindered.flags &= (uint16_t) ~(PIECE_ROOTED | PIECE_LEAPS | PIECE_WITHDRAWS);
    Walker walker = piece_walker(scenario, battle, &unhindered, slot);
    Search search = {scenario, battle, piece, slot, walker, .points = walker.points};
    /* A tile dearer than a whole turn's points is as good as a wall. */
    uint8_t costs[UINT8_MAX + 1];
    for (int terrain = 0; terrain <= UINT8_MAX; terrain++) {
        costs[terrain] = walker.costs[terrain] <= walker.points ? walker.costs[terrain] : 0;
    }
    search.walker.costs = costs;
    search.walker.points = ROUTE_BLOCKED - 1;
    route->goals = goals;
    route->far_tiles = 0;
    route->field.far = NULL;
    if (!flood_around_friends(route, &search)) {
        /* Friends may yet fall, and several squads may break a gate that one alone cannot. */
        memset(search.walls, 0, sizeof search.walls);
        search.last_resort = true;
        flood(route, &search);
    }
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

static bool is_easier(const Reach *reach, Tile tile, Tile other) {
    return reach_path_hurts(reach, tile) == reach_path_hurts(reach, other)
               ? reach_spent(reach, tile) < reach_spent(reach, other)
               : reach_path_hurts(reach, other);
}

Tile route_best_stop(const Route *route, const Reach *reach) {
    Tile best = reach->walker.from;
    Tile tile;
    for (int cursor = 0; reach_next_stop(reach, &cursor, &tile);) {
        int gain = route_remaining(route, best) - route_remaining(route, tile);
        if (gain > 0 || (gain == 0 && is_easier(reach, tile, best))) {
            best = tile;
        }
    }
    return best;
}
