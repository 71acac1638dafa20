#include "ai/strategist/errand.h"

#include <limits.h>

#include "ai/common/intent.h"
#include "ai/common/quest.h"
#include "board/ground.h"

enum {
    LATE_POINTS_PER_ROUND = 3, /* what a squad is taken to gain, fights and all */
    PACE_MAX = 600,
    BREACH_RADIUS = 6,
};

typedef struct Routes {
    Goals goals;
    bool has_place; /* its goal is a place, not its foes */
    Route routes[SQUAD_SIZE];
    int count;
} Routes;

static void find_routes(Routes *out, const Scenario *scenario, const Battle *battle, int piece) {
    const Piece *self = &battle->pieces[piece];
    out->goals = (Goals){0};
    out->has_place = intent_goals(scenario, battle, piece, &out->goals);
    out->count = 0;
    for (int slot = 0; slot < self->squad.count; slot++) {
        if (slot == self->squad.lead || !piece_switch_refusal(scenario, battle, self, slot)) {
            route_find(&out->routes[out->count++], scenario, battle, self, slot, &out->goals);
        }
    }
}

/* That of the member who would get there soonest, since it can take the lead for free. */
static const Route *best_route(const Routes *routes, Tile tile) {
    const Route *best = routes->routes;
    for (int i = 1; i < routes->count; i++) {
        if (route_remaining(&routes->routes[i], tile) < route_remaining(best, tile)) {
            best = &routes->routes[i];
        }
    }
    return best;
}

static int remaining_from(const Routes *routes, Tile tile) {
    return route_remaining(best_route(routes, tile), tile);
}

/* The round limit, or the round of a star that it strives for. */
static int last_round(const Scenario *scenario, const Objective *objective) {
    int last = objective->round_limit;
    for (int i = 0; i < scenario->star_count; i++) {
        if (scenario->sought_stars >> i & 1 && scenario->stars[i].kind == STAR_ROUND) {
            last = min_int(last, scenario->stars[i].subject);
        }
    }
    return last;
}

static int pace_of(const Weights *weights, const Scenario *scenario, const Battle *battle,
                   const Piece *self, const Routes *routes) {
    const Objective *objective = battle_objective(scenario, battle);
    bool with_player = !piece_opposes(battle, self, TEAM_PLAYER);
    bool survives = objective->kind == OBJECTIVE_SURVIVE;
    bool may_rest = survives && !quest_raiders(scenario, battle, self->team);
    if (with_player && !routes->has_place && (may_rest || self->placement == objective->ward)) {
        return 0;
    }
    /* The round limit presses the player, except under `survive`, where it presses the enemy. */
    int rounds_left =
        (with_player ? last_round(scenario, objective) : objective->round_limit) - battle->round;
    if (with_player != survives && remaining_from(routes, self->at) % ROUTE_BLOCKED >
                                       (rounds_left - 2) * LATE_POINTS_PER_ROUND) {
        return weights->pace_when_late;
    }
    int pace = routes->has_place ? weights->pace_to_place : weights->pace;
    return min_int(pace + weights->pace_per_round * battle->round, PACE_MAX);
}

static void price_tiles(Errand *errand, const Weights *weights, const Chart *chart,
                        const Piece *self, const Routes *routes) {
    const Objective *objective = chart->objective;
    int least = routes->has_place ? 0 : weights->close_enough;
    int start = max_int(least, remaining_from(routes, self->at));
    /* A beacon has a worth of its own, whichever squad takes it. */
    bool arrives = routes->has_place &&
                   (objective->kind != OBJECTIVE_BEACONS || self->posture == POSTURE_GUARD);
    for (int i = 0; i < area_tile_count(chart->window); i++) {
        Tile on_map = area_tile(chart->window, i);
        int remaining = max_int(least, remaining_from(routes, on_map));
        int gained = clamp_int(start - remaining, -MOVE_POINTS_MAX, MOVE_POINTS_MAX);
        int steps = area_distance(piece_area(self), area_square(on_map, 1));
        Tile tile = chart_tile(chart, on_map);
        errand->worth[tile.y][tile.x] =
            (int16_t)(gained * errand->pace - steps * weights->cost_of_step +
                      (arrives && remaining == 0 ? weights->arrival : 0));
    }
}

/* Whether blows, or the element of some member's move, would turn the terrain into another. */
static bool can_breach(const Rules *rules, const Squad *squad, const Terrain *terrain) {
    for (int i = 0; i < squad->count * MOVE_SLOTS; i++) {
        const Member *member = &squad->members[i / MOVE_SLOTS];
        Id move = member->moves[i % MOVE_SLOTS];
        if (member->hp > 0 && move != NONE && rules->moves[move].power > 0 &&
            (terrain->hp > 0 || terrain->struck[rules->moves[move].element] != NONE)) {
            return true;
        }
    }
    return false;
}

/* The move points that a way through the tile would save, if the way to it is straight. */
static int saved_through(const Routes *routes, Tile from, Tile tile) {
    int beyond = INT_MAX;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        beyond = min_int(beyond, remaining_from(routes, tile_step(tile, direction, 1)));
    }
    int through = area_distance(area_square(from, 1), area_square(tile, 1)) + 1 + beyond;
    return min_int(remaining_from(routes, from) - through, MOVE_POINTS_MAX);
}

static void add_breach(Errand *errand, Breach breach) {
    Breach *least = errand->breaches;
    for (int i = 1; i < errand->breach_count; i++) {
        least = errand->breaches[i].worth < least->worth ? &errand->breaches[i] : least;
    }
    if (errand->breach_count < BREACHES_MAX) {
        errand->breaches[errand->breach_count++] = breach;
    } else if (breach.worth > least->worth) {
        *least = breach;
    }
}

static void find_breaches(Errand *errand, const Chart *chart, const Battle *battle,
                          const Routes *routes) {
    const Scenario *scenario = chart->scenario;
    const Piece *self = &battle->pieces[errand->piece];
    Area near = area_within(area_grown(piece_area(self), BREACH_RADIUS), chart->window);
    errand->gait = member_fighter(scenario->rules, squad_lead(&self->squad))->gait;
    errand->breach_count = 0;
    for (int i = 0; scenario->rules->has_ground && i < area_tile_count(near); i++) {
        Tile tile = area_tile(near, i);
        const Terrain *terrain = ground_at(scenario, battle, tile);
        if (!terrain->cost[errand->gait] && can_breach(scenario->rules, &self->squad, terrain)) {
            int saved = saved_through(routes, self->at, tile);
            if (saved > 0) {
                add_breach(errand, (Breach){tile, saved * errand->pace});
            }
        }
    }
}

void errand_find(Errand *out, const Weights *weights, const Chart *chart, const Battle *battle,
                 int piece) {
    const Scenario *scenario = chart->scenario;
    const Piece *self = &battle->pieces[piece];
    Routes routes;
    find_routes(&routes, scenario, battle, piece);
    out->piece = piece;
    out->pace = pace_of(weights, scenario, battle, self, &routes);
    price_tiles(out, weights, chart, self, &routes);
    find_breaches(out, chart, battle, &routes);
    out->gates = 0;
    for (int i = 0; i < scenario->fixture_count; i++) {
        if (intent_is_barred_by(scenario, battle, best_route(&routes, self->at), self->at, i)) {
            out->gates |= 1U << i;
        }
    }
    for (int i = 0; i < routes.count; i++) {
        route_free(&routes.routes[i]);
    }
    free(routes.goals.items);
}

/* A breach that takes several blows counts by the share that is done. */
static int breach_progress(const Errand *errand, const Breach *breach, const Scenario *scenario,
                           const Battle *battle) {
    const Terrain *terrain = ground_at(scenario, battle, breach->at);
    if (terrain->cost[errand->gait]) {
        return breach->worth;
    }
    int damage = terrain->hp - ground_hp(scenario, battle, breach->at);
    return damage > 0 ? breach->worth * damage / terrain->hp : 0;
}

int errand_progress(const Errand *errand, const Weights *weights, const Chart *chart,
                    const Battle *battle) {
    const Scenario *scenario = chart->scenario;
    const Piece *self = &battle->pieces[errand->piece];
    int progress = 0;
    for (int i = 0; i < errand->breach_count; i++) {
        progress =
            max_int(progress, breach_progress(errand, &errand->breaches[i], scenario, battle));
    }
    for (unsigned left = errand->gates; left; left &= left - 1) {
        int gate = lowest_bit(left);
        int damage = scenario->fixtures[gate].hp - battle->fixtures[gate].hp;
        progress += damage * (errand->pace * weights->gate / 100);
        progress += battle->fixtures[gate].open ? errand->pace * weights->open_gate : 0;
    }
    if (area_contains(chart->window, self->at)) {
        Tile tile = chart_tile(chart, self->at);
        progress += errand->worth[tile.y][tile.x];
    }
    return progress;
}
