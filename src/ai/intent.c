#include "ai/intent.h"

#include <limits.h>

bool intent_is_active(const Battle *battle, int piece) {
    const Piece *self = &battle->pieces[piece];
    return piece_is_ready(battle, self) && self->posture != POSTURE_HOLD;
}

static void add_bosses(const Battle *battle, const Piece *self, Goals *out) {
    for (int i = 0; i < battle->piece_count; i++) {
        if (pieces_are_foes(battle, self, &battle->pieces[i]) &&
            piece_is_boss(&battle->pieces[i])) {
            ARRAY_PUSH(out, piece_area(&battle->pieces[i]));
        }
    }
}

/* Shares out the beacons: each goes to the nearest of the side's squads that has none yet. Returns
 * the piece's own, or NONE. */
static int beacon_for(const Objective *objective, const Battle *battle, int piece) {
    PieceSet busy = piece_foes(battle, piece);
    unsigned given = 0;
    for (int round = 0; round < objective->beacon_count; round++) {
        int least = INT_MAX;
        int nearest = NONE;
        int beacon = 0;
        for (int i = 0; i < battle->piece_count * objective->beacon_count; i++) {
            int candidate = i / objective->beacon_count;
            int which = i % objective->beacon_count;
            const Piece *other = &battle->pieces[candidate];
            int distance =
                area_distance(piece_area(other), area_square(objective->beacons[which], 1));
            if (piece_is_present(other) && other->posture == POSTURE_CHARGE &&
                !piece_is_boss(other) && !(busy & piece_bit(candidate)) && !(given >> which & 1) &&
                distance < least) {
                least = distance;
                nearest = candidate;
                beacon = which;
            }
        }
        if (nearest == piece || nearest == NONE) {
            return nearest == piece ? beacon : NONE;
        }
        busy |= piece_bit(nearest);
        given |= 1U << beacon;
    }
    return NONE;
}

static bool add_own_goals(const Scenario *scenario, const Battle *battle, int piece, Goals *out) {
    const Piece *self = &battle->pieces[piece];
    const Objective *objective = &scenario->objective;
    switch ((Posture)self->posture) {
    case POSTURE_GUARD:
        ARRAY_PUSH(out, area_square(scenario->placements[self->placement].post, 1));
        return true;
    case POSTURE_CHARGE:
    case POSTURE_HOLD:
        break;
    }
    if (objective_calls_to_goal(objective, self)) {
        ARRAY_PUSH(out, objective->goal);
        return true;
    }
    int beacon = objective->kind == OBJECTIVE_BEACONS ? beacon_for(objective, battle, piece) : NONE;
    if (beacon != NONE) {
        ARRAY_PUSH(out, area_square(objective->beacons[beacon], 1));
        /* With a foe on it, the way there is to fight. */
        int holder = battle_piece_at(battle, objective->beacons[beacon]);
        return holder == NONE || holder == piece;
    }
    if (!piece_opposes(battle, self, TEAM_PLAYER) && objective->kind == OBJECTIVE_BOSS) {
        add_bosses(battle, self, out);
    }
    if (out->count == 0) {
        goals_add_foes(out, battle, self);
    }
    return false;
}

/* The areas where the piece would set off a trigger that changes the ground. */
static void add_levers(const Scenario *scenario, const Battle *battle, const Piece *self,
                       Goals *out) {
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        if (trigger->kind == TRIGGER_ENTERED && trigger->team == self->team &&
            (trigger->placement == NONE || trigger->placement == self->placement) &&
            !(battle->fired >> i & 1) && area_tile_count(trigger->changed) > 0) {
            ARRAY_PUSH(out, trigger->area);
        }
    }
}

static bool has_way(const Scenario *scenario, const Battle *battle, const Piece *self,
                    const Goals *goals) {
    Route route;
    route_find(&route, scenario, battle, self, self->squad.lead, goals);
    bool found = route_remaining(&route, self->at) < ROUTE_BLOCKED;
    route_free(&route);
    return found;
}

bool intent_goals(const Scenario *scenario, const Battle *battle, int piece, Goals *out) {
    const Piece *self = &battle->pieces[piece];
    bool is_place = add_own_goals(scenario, battle, piece, out);
    Goals levers = {0};
    add_levers(scenario, battle, self, &levers);
    if (levers.count > 0 && !has_way(scenario, battle, self, out) &&
        has_way(scenario, battle, self, &levers)) {
        free(out->items);
        *out = levers;
        return true;
    }
    free(levers.items);
    return is_place;
}

void intent_reach(const Scenario *scenario, const Battle *battle, int piece, int lead, Reach *out) {
    const Piece *self = &battle->pieces[piece];
    Walker walker = piece_walker(scenario, battle, self, lead);
    if (self->flags & PIECE_MOVED || piece_keeps_post(scenario, self)) {
        walker.points = 0;
    }
    piece_reach_as(scenario, battle, piece, walker, out);
}

bool intent_is_barred_by(const Scenario *scenario, const Battle *battle, const Route *route,
                         Tile from, int fixture) {
    const Fixture *gate = &scenario->fixtures[fixture];
    return gate->kind == FIXTURE_GATE && !battle->fixtures[fixture].open &&
           reach_path_crosses(&route->field, from, (Zone){.core = area_square(gate->at, 1)});
}

const Fixture *intent_ballista_at(const Scenario *scenario, Tile tile) {
    int fixture = scenario_fixture_at(scenario, tile);
    return fixture != NONE && scenario->fixtures[fixture].kind == FIXTURE_BALLISTA
               ? &scenario->fixtures[fixture]
               : NULL;
}
