#include "ai/greedy.h"

#include "ai/common/intent.h"
#include "board/tercet.h"
#include "combat/damage.h"

enum { HUNDREDTHS = 100 }; /* damage_expected counts in these */

typedef struct Choosing {
    const Scenario *scenario;
    const Battle *battle;
    const Piece *self;
    const Reach *reach;
    bool tile_is_fixed; /* it has a place to get to, and fights only on the way */
    Plan plan;
    int damage; /* that the plan is expected to do */
} Choosing;

/* Twice the points spent, so that harm on the way only breaks a tie. */
static int effort(const Reach *reach, Tile tile) {
    return 2 * reach_spent(reach, tile) + reach_path_hurts(reach, tile);
}

/* The cheapest stop from which the move reaches the target. */
static bool cheapest_stop(const Choosing *choosing, const Move *move, Area target, Tile *out) {
    bool found = false;
    Tile tile;
    for (int cursor = 0; reach_next_stop(choosing->reach, &cursor, &tile);) {
        if (move_reaches(move, area_square(tile, 1), target) &&
            (!found || effort(choosing->reach, tile) < effort(choosing->reach, *out))) {
            *out = tile;
            found = true;
        }
    }
    return found;
}

static bool find_stop(const Choosing *choosing, const Move *move, Area target, Tile *out) {
    *out = choosing->plan.to;
    return choosing->tile_is_fixed ? move_reaches(move, area_square(*out, 1), target)
                                   : cheapest_stop(choosing, move, target, out);
}

static void consider_attack(Choosing *choosing, int slot, int target) {
    const Rules *rules = choosing->scenario->rules;
    const Piece *foe = &choosing->battle->pieces[target];
    const Move *move = squad_move(rules, &choosing->self->squad, slot);
    Tile tile;
    if (!pieces_are_foes(choosing->battle, choosing->self, foe) ||
        piece_distance(choosing->self, foe) > choosing->reach->walker.points + move->range ||
        !find_stop(choosing, move, piece_area(foe), &tile)) {
        return;
    }
    Squad squads[2] = {choosing->self->squad, foe->squad};
    Fight fight = {.rules = rules,
                   .squads = {&squads[0], &squads[1]},
                   .cover = {0, piece_cover(choosing->scenario, choosing->battle, foe)}};
    int damage = damage_expected(&fight, 0, move);
    if (damage > choosing->damage) {
        choosing->damage = damage;
        choosing->plan.to = tile;
        choosing->plan.action = command_move(choosing->plan.piece, slot, target);
    }
}

static int tercet_damage(const Choosing *choosing, const Tercet *tercet, PieceSet targets) {
    int damage = 0;
    for (int i = 0; i < choosing->battle->piece_count; i++) {
        if (targets & piece_bit(i)) {
            const Piece *foe = &choosing->battle->pieces[i];
            Squad squads[2] = {choosing->self->squad, foe->squad};
            Fight fight = {.rules = choosing->scenario->rules,
                           .squads = {&squads[0], &squads[1]},
                           .cover = {0, piece_cover(choosing->scenario, choosing->battle, foe)}};
            damage += damage_of_tercet(&fight, 0, tercet) * HUNDREDTHS;
        }
    }
    return damage;
}

static void consider_tercet(Choosing *choosing) {
    const Piece *self = choosing->self;
    const Tercet *tercet = piece_tercet(choosing->scenario->rules, self, self->squad.lead);
    Plan *plan = &choosing->plan;
    Tile fixed = plan->to;
    Tile from;
    Tile aim;
    for (int stop = 0; tercet && reach_next_stop(choosing->reach, &stop, &from);) {
        bool allowed = !choosing->tile_is_fixed || tile_equal(from, fixed);
        for (int cursor = 0; allowed && tercet_next_aim(tercet, from, &cursor, &aim);) {
            int damage = tercet_damage(
                choosing, tercet,
                tercet_targets(choosing->battle, plan->piece, tercet_zone(tercet, from, aim)));
            if (damage > choosing->damage) {
                choosing->damage = damage;
                plan->to = from;
                plan->action = command_tercet(plan->piece, aim);
            }
        }
    }
}

static void consider_gates(Choosing *choosing, const Route *route, int slot) {
    const Scenario *scenario = choosing->scenario;
    const Move *move = squad_move(scenario->rules, &choosing->self->squad, slot);
    Plan *plan = &choosing->plan;
    for (int i = 0; move->power > 0 && i < scenario->fixture_count; i++) {
        Area gate = area_square(scenario->fixtures[i].at, 1);
        Tile tile = plan->to;
        /* A move with a minimum range needs a step back from the gate. */
        if (intent_is_barred_by(scenario, choosing->battle, route, tile, i) &&
            (move_reaches(move, area_square(tile, 1), gate) ||
             (plan->action.kind == COMMAND_WAIT && cheapest_stop(choosing, move, gate, &tile)))) {
            plan->to = tile;
            plan->action = command_batter(plan->piece, slot, i);
        }
    }
}

static void consider_ballista(Choosing *choosing) {
    const Fixture *ballista = intent_ballista_at(choosing->scenario, choosing->self->at);
    Plan *plan = &choosing->plan;
    int foe = piece_nearest_foe(choosing->battle, plan->piece);
    if (ballista && foe != NONE &&
        piece_distance(choosing->self, &choosing->battle->pieces[foe]) <= ballista->range) {
        plan->to = choosing->self->at;
        plan->action =
            (Command){.kind = COMMAND_VOLLEY, .piece = plan->piece, .volley.target = foe};
    }
}

/* Returns the damage that it expects. */
static int plan_for_lead(const Scenario *scenario, const Battle *battle, int piece, Plan *out) {
    const Piece *self = &battle->pieces[piece];
    Reach reach;
    intent_reach(scenario, battle, piece, self->squad.lead, &reach);
    Goals goals = {0};
    Choosing choosing = {.scenario = scenario, .battle = battle, .self = self, .reach = &reach};
    choosing.tile_is_fixed = intent_goals(scenario, battle, piece, &goals);
    Route route;
    route_find(&route, scenario, battle, self, self->squad.lead, &goals);
    choosing.plan = (Plan){piece,
                           self->squad.lead,
                           route_best_stop(&route, &reach),
                           {.kind = COMMAND_WAIT, .piece = piece}};
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        if (piece_move_refusal(scenario->rules, self, slot)) {
            continue;
        }
        for (int target = 0; target < battle->piece_count; target++) {
            consider_attack(&choosing, slot, target);
        }
        if (choosing.damage == 0) {
            consider_gates(&choosing, &route, slot);
        }
    }
    consider_tercet(&choosing);
    if (choosing.damage == 0) {
        consider_ballista(&choosing);
    }
    route_free(&route);
    free(goals.items);
    *out = choosing.plan;
    return choosing.damage;
}

Plan greedy_plan(const Scenario *scenario, const Battle *battle, int piece) {
    Plan plan;
    plan_for_lead(scenario, battle, piece, &plan);
    return plan;
}

Plan hasty_plan(const Scenario *scenario, const Battle *battle, int piece) {
    Plan best;
    int most = plan_for_lead(scenario, battle, piece, &best);
    for (int slot = 0; piece_has_free_switch(&battle->pieces[piece]) && slot < SQUAD_SIZE; slot++) {
        Command command = command_switch(piece, slot);
        if (battle_refusal(scenario, battle, &command)) {
            continue;
        }
        Battle switched;
        battle_fork(&switched, battle);
        Dice dice = dice_typical();
        battle_apply(scenario, &switched, &command, &dice, NULL);
        Plan plan;
        bool goes_on =
            switched.outcome == OUTCOME_NONE && piece_is_ready(&switched, &switched.pieces[piece]);
        int damage = goes_on ? plan_for_lead(scenario, &switched, piece, &plan) : 0;
        if (damage > most) {
            best = plan;
            most = damage;
        }
    }
    return best;
}
