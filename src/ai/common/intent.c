#include "ai/common/intent.h"

#include <limits.h>

#include "ai/common/quest.h"
#include "base/bits.h"

bool intent_is_active(const Battle *battle, int piece) {
    const Piece *self = &battle->pieces[piece];
    return piece_is_ready(battle, self) && self->posture != POSTURE_HOLD;
}

static void add_pieces(const Battle *battle, PieceSet pieces, Goals *out) {
    for (; pieces; pieces &= pieces - 1) {
        ARRAY_PUSH(out, piece_area(&battle->pieces[lowest_wide_bit(pieces)]));
    }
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
    const Objective *objective = battle_objective(scenario, battle);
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
    add_pieces(battle, quest_raiders(scenario, battle, self->team), out);
    if (out->count == 0 && !piece_opposes(battle, self, TEAM_PLAYER) &&
        objective->kind == OBJECTIVE_BOSS) {
        add_bosses(battle, self, out);
    }
    if (out->count == 0) {
        goals_add_foes(out, battle, self);
    }
    return false;
}

static bool has_way(const Scenario *scenario, const Battle *battle, const Piece *self,
                    const Goals *goals) {
    Route route;
    route_find(&route, scenario, battle, self, self->squad.lead, goals);
    bool found = route_remaining(&route, self->at) < ROUTE_BLOCKED;
    route_free(&route);
    return found;
}

static Goals places_of(const Quests *quests) {
    Goals places = {0};
    for (int i = 0; i < quests->count; i++) {
        ARRAY_PUSH(&places, quests->items[i].place);
    }
    return places;
}

static bool has_footing(const Scenario *scenario, const Battle *battle, const Piece *self,
                        Area place) {
    for (int i = 0; i < area_tile_count(place) * self->squad.count; i++) {
        const Member *member = &self->squad.members[i % self->squad.count];
        Area tile = area_square(area_tile(place, i / self->squad.count), 1);
        if (member->hp > 0 &&
            gait_can_enter(scenario, battle, tile, member_fighter(scenario->rules, member)->gait)) {
            return true;
        }
    }
    return false;
}

/* A place that is walled up would draw the squad to the wall, and away from one that is open. */
static void drop_walled_up(const Scenario *scenario, const Battle *battle, const Piece *self,
                           Quests *quests) {
    int kept = 0;
    for (int i = 0; i < quests->count; i++) {
        Quest quest = quests->items[i];
        if (quest.action.kind != COMMAND_WAIT || has_footing(scenario, battle, self, quest.place)) {
            quests->items[kept++] = quest;
        }
    }
    quests->count = kept > 0 ? kept : quests->count;
}

static bool can_pursue(const Scenario *scenario, const Battle *battle, int piece,
                       const Quests *quests) {
    Goals places = places_of(quests);
    bool can = places.count > 0 && has_way(scenario, battle, &battle->pieces[piece], &places);
    free(places.items);
    return can;
}

/* The steps from the piece to its nearest quest for a star; INT_MAX if it has none. */
static int distance_to_star(const Scenario *scenario, const Battle *battle, int piece) {
    Quests quests = {0};
    if (piece_is_present(&battle->pieces[piece])) {
        quests_find(scenario, battle, piece, QUEST_FOR_STAR, &quests);
    }
    int least = INT_MAX;
    for (int i = 0; i < quests.count; i++) {
        least = min_int(least,
                        area_distance(piece_area(&battle->pieces[piece]), quests.items[i].place));
    }
    bool can = can_pursue(scenario, battle, piece, &quests);
    free(quests.items);
    return can ? least : INT_MAX;
}

/* One squad at a time goes for a star, so that the others can fight. NONE if nobody does. */
static int star_seeker(const Scenario *scenario, const Battle *battle) {
    int seeker = NONE;
    int least = INT_MAX;
    for (int i = 0; scenario->sought_stars && i < battle->piece_count; i++) {
        int distance = distance_to_star(scenario, battle, i);
        if (distance < least) {
            seeker = i;
            least = distance;
        }
    }
    return seeker;
}

/* Those that it prefers to its `own` goals, which may be none. Free the items. */
static Quests choose_quests(const Scenario *scenario, const Battle *battle, int piece,
                            const Goals *own) {
    const Piece *self = &battle->pieces[piece];
    Quests quests = {0};
    int seeker = self->team == TEAM_PLAYER ? star_seeker(scenario, battle) : NONE;
    if (seeker == piece) {
        quests_find(scenario, battle, piece, QUEST_FOR_STAR, &quests);
    }
    /* Winning must wait for the star. */
    if (seeker != NONE) {
        return quests;
    }
    if (self->posture != POSTURE_GUARD) {
        quests_find(scenario, battle, piece, QUEST_TO_WIN, &quests);
        drop_walled_up(scenario, battle, self, &quests);
    }
    if (can_pursue(scenario, battle, piece, &quests)) {
        return quests;
    }
    bool is_kept_from_win = quests.count > 0;
    quests.count = 0;
    quests_find(scenario, battle, piece, QUEST_TO_OPEN, &quests);
    bool needs_way =
        quests.count > 0 && (is_kept_from_win || !has_way(scenario, battle, self, own));
    quests.count = needs_way && can_pursue(scenario, battle, piece, &quests) ? quests.count : 0;
    return quests;
}

bool intent_goals(const Scenario *scenario, const Battle *battle, int piece, Goals *out) {
    bool is_place = add_own_goals(scenario, battle, piece, out);
    Quests quests = choose_quests(scenario, battle, piece, out);
    if (quests.count > 0) {
        free(out->items);
        *out = places_of(&quests);
        is_place = true;
    }
    for (int i = 0; i < quests.count; i++) {
        is_place &= quests.items[i].action.kind != COMMAND_MOVE;
    }
    free(quests.items);
    return is_place;
}

/* The quest with an action of its own that is the fewest steps away in this turn, or null. */
static const Quest *nearest_errand(const Scenario *scenario, const Battle *battle, int piece,
                                   const Quests *quests) {
    const Piece *self = &battle->pieces[piece];
    int lead = quests->items[0].lead; /* they all have the same */
    if (lead != self->squad.lead &&
        (!piece_has_free_switch(self) || piece_switch_refusal(scenario, battle, self, lead))) {
        return NULL;
    }
    Reach reach;
    intent_reach(scenario, battle, piece, lead, &reach);
    const Quest *best = NULL;
    for (int i = 0; i < quests->count; i++) {
        const Quest *quest = &quests->items[i];
        /* An AI's own plan would get there too, but perhaps not with that lead. */
        bool is_errand = quest->action.kind == COMMAND_WAIT ? lead != self->squad.lead
                                                            : quest->action.kind != COMMAND_MOVE;
        if (is_errand && reach_can_stop(&reach, quest->place.at) &&
            (!best || reach_spent(&reach, quest->place.at) < reach_spent(&reach, best->place.at))) {
            best = quest;
        }
    }
    return best;
}

static bool find_errand(const Scenario *scenario, const Battle *battle, int piece, Plan *out) {
    Goals own = {0};
    add_own_goals(scenario, battle, piece, &own);
    Quests quests = choose_quests(scenario, battle, piece, &own);
    const Quest *best = quests.count > 0 ? nearest_errand(scenario, battle, piece, &quests) : NULL;
    bool found = best != NULL;
    if (found) {
        *out = (Plan){piece, best->lead, best->place.at, best->action};
        if (out->action.kind == COMMAND_GUESS) {
            out->action.guess.word = battle_lock_hint(scenario, battle, out->action.guess.fixture);
        }
    }
    free(own.items);
    free(quests.items);
    return found;
}

static bool has_errands(const Scenario *scenario) {
    for (int i = 0; i < scenario->trigger_count; i++) {
        TriggerKind kind = scenario->triggers[i].kind;
        if (kind == TRIGGER_VISITED || kind == TRIGGER_USED || kind == TRIGGER_TALKED ||
            kind == TRIGGER_DESTROYED ||
            (kind == TRIGGER_ENTERED && scenario->triggers[i].condition_count > 0)) {
            return true;
        }
    }
    return scenario->sought_stars;
}

bool intent_errand(const Scenario *scenario, const Battle *battle, Plan *out) {
    int count = has_errands(scenario) ? battle->piece_count : 0;
    for (int piece = 0; piece < count; piece++) {
        if (intent_is_active(battle, piece) && find_errand(scenario, battle, piece, out)) {
            return true;
        }
    }
    return false;
}

void intent_reach(const Scenario *scenario, const Battle *battle, int piece, int lead, Reach *out) {
    const Piece *self = &battle->pieces[piece];
    Walker walker = piece_walker(scenario, battle, self, lead);
    if ((self->flags & (PIECE_MOVED | PIECE_WITHDRAWS)) == PIECE_MOVED ||
        piece_keeps_post(scenario, self)) {
        walker.points = 0;
    }
    piece_reach_as(scenario, battle, piece, walker, out);
    quest_shun_defeat(scenario, battle, piece, out);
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
