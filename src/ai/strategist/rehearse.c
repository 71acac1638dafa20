#include "ai/strategist/rehearse.h"

#include "ai/common/intent.h"
#include "ai/strategist/choose.h"
#include "combat/damage.h"

enum { BOLTS_EXPECTED = 2 };

Plan plan_idle(const Battle *battle, int piece) {
    const Piece *self = &battle->pieces[piece];
    return (Plan){piece, self->squad.lead, self->at, {.kind = COMMAND_WAIT, .piece = piece}};
}

static void apply(const Judge *judge, Battle *battle, Command command) {
    Dice dice = dice_typical();
    battle_apply(judge->scenario, battle, &command, &dice, NULL);
}

static bool can_go_on(const Judge *judge, const Battle *battle, int piece) {
    const Piece *self = &battle->pieces[piece];
    return battle->outcome == OUTCOME_NONE && piece_is_ready(battle, self) &&
           chart_holds(&judge->chart, self);
}

static bool can_lead(const Judge *judge, const Battle *battle, const Piece *self, int slot) {
    return slot == self->squad.lead || (piece_has_free_switch(self) &&
                                        !piece_switch_refusal(judge->scenario, battle, self, slot));
}

/* Returns false if the lead is not the one that the action was meant for. */
static bool choose_lead(const Judge *judge, Random *random, const Battle *battle, Plan *plan,
                        bool varies) {
    const Piece *self = &battle->pieces[plan->piece];
    int meant = plan->lead;
    plan->lead = varies ? random_below(random, self->squad.count) : meant;
    plan->lead = can_lead(judge, battle, self, plan->lead) ? plan->lead : self->squad.lead;
    return plan->lead == meant || plan->action.kind == COMMAND_WAIT ||
           plan->action.kind == COMMAND_GUARD;
}

static void find_stops(Chooser *chooser) {
    Chart *chart = &chooser->judge->chart;
    const Piece *self = &chooser->battle->pieces[chooser->piece];
    TileSet *stops = &chooser->stops;
    Obstacles obstacles;
    chart_update(chart, chooser->battle);
    chart_find_obstacles(chart, chooser->battle, self->team, &obstacles);
    Mover mover = chart_mover(chart, self, self->squad.lead);
    chart_flood(chart, &obstacles, mover, stops);
    for (int y = stops->top; y <= stops->bottom; y++) {
        stops->rows[y] &= ~obstacles.friends[y];
    }
    stops->rows[mover.from.y] |= tile_bit(mover.from);
}

/* A new action for the same tile has to be one that can be done from there. */
static void keep_only_tile(Chooser *chooser, Tile on_map) {
    Tile tile = chart_tile(&chooser->judge->chart, on_map);
    if (tile_set_has(&chooser->stops, tile)) {
        chooser->stops.top = chooser->stops.bottom = tile.y;
        chooser->stops.rows[tile.y] = tile_bit(tile);
    }
}

static void choose_rest(Chooser *chooser, Plan *plan, unsigned variations) {
    bool keeps_tile = !(variations & VARY_TILE);
    find_stops(chooser);
    if (!(variations & VARY_ACTION) && choose_tile(chooser, plan, keeps_tile)) {
        return;
    }
    if (keeps_tile) {
        keep_only_tile(chooser, plan->to);
    }
    plan->action = choose_action(chooser);
    if (!choose_tile(chooser, plan, keeps_tile)) {
        plan->action = (Command){.kind = COMMAND_WAIT, .piece = plan->piece};
        choose_tile(chooser, plan, keeps_tile);
    }
}

/* Where a walk can set nothing off, the squad is simply put there, which saves a flood. */
static void walk(const Judge *judge, Battle *battle, const Plan *plan) {
    const Scenario *scenario = judge->scenario;
    Piece *self = &battle->pieces[plan->piece];
    if (tile_equal(plan->to, self->at)) {
        return;
    }
    if (scenario->trigger_count > 0 || battle->mind_count > 0 ||
        area_contains(judge->chart.objective->goal, plan->to)) {
        apply(judge, battle, command_walk(plan->piece, plan->to));
    } else {
        self->at = plan->to;
        self->flags |= PIECE_MOVED;
    }
}

/* The real volley is aimed with the battle's seed, so this one takes a usual score. */
static void shoot(const Judge *judge, Battle *battle, const Plan *plan) {
    Piece *target = &battle->pieces[plan->action.volley.target];
    Member *lead = &target->squad.members[target->squad.lead];
    int bolt = damage_through_cover(intent_ballista_at(judge->scenario, plan->to)->damage,
                                    piece_cover(judge->scenario, battle, target));
    lead->hp =
        (int16_t)max_int(0, lead->hp - bolt * (BOLTS_EXPECTED - target->squad.stance.guarding));
    target->squad.stance.guarding = false;
    apply(judge, battle, (Command){.kind = COMMAND_WAIT, .piece = plan->piece});
}

static void act(const Judge *judge, Battle *battle, Plan *plan) {
    Piece *self = &battle->pieces[plan->piece];
    Command *action = &plan->action;
    if (action->kind == COMMAND_VOLLEY) {
        shoot(judge, battle, plan);
        return;
    }
    if (action->kind == COMMAND_MOVE && action->move.next != NONE &&
        piece_switch_refusal(judge->scenario, battle, self, action->move.next)) {
        action->move.next = NONE;
    }
    /* A switch that is still free would not end the squad's turn. */
    if ((action->kind == COMMAND_SWITCH && piece_has_free_switch(self)) ||
        battle_refusal(judge->scenario, battle, action)) {
        *action = (Command){.kind = COMMAND_WAIT, .piece = plan->piece};
    }
    if (action->kind == COMMAND_WAIT) {
        self->flags |= PIECE_ACTED;
    } else {
        apply(judge, battle, *action);
    }
}

int rehearse(Judge *judge, Random *random, Battle *battle, Plan *plan, unsigned variations) {
    int piece = plan->piece;
    if (!can_go_on(judge, battle, piece)) {
        *plan = plan_idle(battle, piece);
        return 0;
    }
    int fuss = 0;
    variations |=
        choose_lead(judge, random, battle, plan, variations & VARY_LEAD) ? 0 : VARY_ACTION;
    if (plan->lead != battle->pieces[piece].squad.lead) {
        apply(judge, battle, command_switch(piece, plan->lead));
        fuss += judge->weights->cost_of_switch;
    }
    if (can_go_on(judge, battle, piece)) {
        Chooser chooser; /* not an initializer, which would clear every row */
        chooser.judge = judge;
        chooser.random = random;
        chooser.battle = battle;
        chooser.piece = piece;
        choose_rest(&chooser, plan, variations);
        walk(judge, battle, plan);
    } else {
        plan->to = battle->pieces[piece].at;
    }
    if (can_go_on(judge, battle, piece)) {
        act(judge, battle, plan);
    } else {
        plan->action = (Command){.kind = COMMAND_WAIT, .piece = piece};
    }
    return fuss + (plan->action.kind == COMMAND_WAIT ? 0 : judge->weights->cost_of_action);
}
