#include "match/orders/aim.h"

#include "board/ground.h"
#include "combat/damage.h"

/* What makes an option good, in shares of a member's full HP. */
static const double WORTH_OF_KNOCK_OUT = 0.6;
static const double WORTH_OF_OWN_LOSS = 0.6;
static const double WORTH_OF_PLAINNESS = 0.02; /* no pivot, and no limited use spent */
static const double WORTH_OF_METER = 0.3;      /* that a tercet spends */
static const double WORTH_OF_PICKING = 1000;

void battle_with_lead(const Scenario *scenario, const Battle *battle, int piece, int lead,
                      Battle *out) {
    battle_fork(out, battle);
    if (lead != battle->pieces[piece].squad.lead) {
        Command change = command_switch(piece, lead);
        play_typically(scenario, out, &change);
    }
}

static double share_lost(const Battle *battle, const SideForecast *side) {
    const Member *member = &battle->pieces[side->piece].squad.members[side->slot];
    return (side->hp - side->hp_mean + side->harm) / member->stats[STAT_HP];
}

/* What the ground would take from the piece if it were left alone, which is no credit to a blow. */
static double share_doomed(const Scenario *scenario, const Battle *battle, int index) {
    const Piece *piece = &battle->pieces[index];
    return (double)ground_harm(scenario, battle, piece) / squad_lead(&piece->squad)->stats[STAT_HP];
}

static double forecast_worth(const Scenario *scenario, const Battle *battle,
                             const Forecast *forecast) {
    double worth = 0;
    for (int i = 0; i < forecast->count; i++) {
        const SideForecast *user = &forecast->exchanges[i].sides[0];
        const SideForecast *other = &forecast->exchanges[i].sides[1];
        if (!piece_opposes(battle, &battle->pieces[user->piece],
                           battle->pieces[other->piece].team)) {
            worth -= share_lost(battle, other);
            continue;
        }
        worth += share_lost(battle, other) - share_doomed(scenario, battle, other->piece) +
                 WORTH_OF_KNOCK_OUT * user->knocks_out;
        if (i == 0) {
            worth -= WORTH_OF_OWN_LOSS *
                     (share_lost(battle, user) + WORTH_OF_KNOCK_OUT * other->knocks_out);
        }
    }
    return worth;
}

int bolt_damage(const Scenario *scenario, const Battle *battle, Tile from, int target) {
    const Fixture *ballista = &scenario->fixtures[scenario_fixture_at(scenario, from)];
    int cover = piece_cover(scenario, battle, &battle->pieces[target]);
    return damage_through_cover(ballista->damage, cover);
}

static void weigh_move(const Scenario *scenario, AimOption *option, int way, Battle *before) {
    const Command *action = &option->plan.action;
    const Move *move = squad_move(scenario->rules, &before->pieces[action->piece].squad, way);
    forecast_command(scenario, before, action, &option->forecast);
    bool plain = !move_pivots(move) && move->uses == 0;
    option->worth =
        forecast_worth(scenario, before, &option->forecast) + plain * WORTH_OF_PLAINNESS;
    if (move_pivots(move)) {
        play_typically(scenario, before, action);
        option->successor = before->pieces[action->piece].squad.lead;
    }
}

static void put_first(Forecast *forecast, int piece) {
    for (int i = 1; i < forecast->count; i++) {
        if (forecast->exchanges[i].sides[1].piece == piece) {
            Exchange first = forecast->exchanges[0];
            forecast->exchanges[0] = forecast->exchanges[i];
            forecast->exchanges[i] = first;
        }
    }
}

static void weigh(const Approach *approach, AimOption *option, int way, Battle *before) {
    const Scenario *scenario = approach->scenario;
    const Command *action = &option->plan.action;
    if (action->kind == COMMAND_MOVE || action->kind == COMMAND_AIM) {
        weigh_move(scenario, option, way, before);
    } else if (action->kind == COMMAND_TERCET) {
        forecast_command(scenario, before, action, &option->forecast);
        put_first(&option->forecast, approach->target.piece);
        option->worth = forecast_worth(scenario, before, &option->forecast) - WORTH_OF_METER;
    } else if (action->kind == COMMAND_BATTER) {
        int hp = before->fixtures[action->batter.fixture].hp;
        play_typically(scenario, before, action);
        option->damage = hp - before->fixtures[action->batter.fixture].hp;
        option->worth = option->damage + (option->damage >= hp ? WORTH_OF_PICKING : 0);
    } else if (action->kind == COMMAND_VOLLEY) {
        const Member *lead = squad_lead(&before->pieces[action->volley.target].squad);
        option->damage = bolt_damage(scenario, before, option->plan.to, action->volley.target);
        option->worth =
            (double)option->damage * (VOLLEY_BOLTS - 1) / lead->stats[STAT_HP] + WORTH_OF_PLAINNESS;
    } else {
        option->worth = WORTH_OF_PICKING;
    }
}

static void find_option(const Approach *approach, Tile from, int way, const Reach *reach,
                        AimOption *option) {
    Battle before;
    *option = (AimOption){0};
    if (!reach_can_stop(reach, from) ||
        approach_from(approach, way, from, &option->plan, &before)) {
        option->refusal = approach_best(approach, way, reach, &option->plan);
        if (option->refusal) {
            return;
        }
        plan_prepare(approach->scenario, approach->battle, &option->plan, &before);
    }
    weigh(approach, option, way, &before);
}

static const char *lead_refusal(const Scenario *scenario, const Battle *battle, int index,
                                int lead) {
    const Piece *piece = &battle->pieces[index];
    if (lead == piece->squad.lead) {
        return NULL;
    }
    Command change = command_switch(index, lead);
    const char *refusal = battle_refusal(scenario, battle, &change);
    if (!refusal && !piece_has_free_switch(piece)) {
        return N_("A switch now would spend the action.");
    }
    return refusal;
}

static void find_options(Aim *aim, const Scenario *scenario, const Battle *battle) {
    for (int lead = 0; lead < SQUAD_SIZE; lead++) {
        const char *refusal = lead_refusal(scenario, battle, aim->piece, lead);
        for (int way = 0; refusal && way < WAY_COUNT; way++) {
            aim->options[lead][way] = (AimOption){.refusal = refusal};
        }
        if (refusal) {
            continue;
        }
        Battle led;
        battle_with_lead(scenario, battle, aim->piece, lead, &led);
        Reach reach;
        piece_reach(scenario, &led, aim->piece, lead, &reach);
        Approach approach = {scenario, &led, aim->piece, aim->target, aim->near};
        for (int way = 0; way < WAY_COUNT; way++) {
            find_option(&approach, aim->from, way, &reach, &aim->options[lead][way]);
        }
    }
}

static bool is_better(const AimOption *option, const AimOption *than) {
    if (aim_option_is_deadly(option) != aim_option_is_deadly(than)) {
        return aim_option_is_deadly(than);
    }
    return option->worth > than->worth;
}

int aim_best_way(const Aim *aim, int lead) {
    const AimOption *options = aim->options[lead];
    int best = NONE;
    for (int way = 0; way < WAY_COUNT; way++) {
        if (!options[way].refusal && (best == NONE || is_better(&options[way], &options[best]))) {
            best = way;
        }
    }
    return best;
}

bool aim_choose(Aim *aim, int lead, int way) {
    if (way == NONE || aim->options[lead][way].refusal) {
        return false;
    }
    aim->next = lead == aim->lead ? aim->next : NONE;
    aim->lead = lead;
    aim->way = way;
    return true;
}

bool aim_begin(Aim *aim, const Scenario *scenario, const Battle *battle, int piece, Target target,
               int way, Tile near) {
    int present = battle->pieces[piece].squad.lead;
    aim->piece = piece;
    aim->target = target;
    aim->near = near;
    aim->from = NO_TILE;
    aim->next = NONE;
    aim->lead = present;
    aim->way = NONE;
    find_options(aim, scenario, battle);
    if (way != NONE) {
        return aim_choose(aim, present, way);
    }
    if (aim_choose(aim, present, aim_best_way(aim, present)) &&
        !aim_option_is_deadly(aim_option(aim))) {
        return true;
    }
    for (int lead = 0; lead < SQUAD_SIZE; lead++) {
        int best = aim_best_way(aim, lead);
        if (best != NONE &&
            (aim->way == NONE || is_better(&aim->options[lead][best], aim_option(aim)))) {
            aim_choose(aim, lead, best);
        }
    }
    return aim->way != NONE;
}

bool aim_works_from(const Aim *aim, const Scenario *scenario, const Battle *battle, Tile tile) {
    Battle led;
    battle_with_lead(scenario, battle, aim->piece, aim->lead, &led);
    Approach approach = {scenario, &led, aim->piece, aim->target, aim->near};
    Plan plan;
    Battle before;
    return !approach_from(&approach, aim->way, tile, &plan, &before);
}

bool aim_choose_tile(Aim *aim, const Scenario *scenario, const Battle *battle, Tile tile) {
    if (!aim_works_from(aim, scenario, battle, tile)) {
        return false;
    }
    if (!tile_equal(tile, aim->from)) {
        aim->from = tile;
        find_options(aim, scenario, battle);
    }
    return true;
}

unsigned aim_pivot_choices(const Aim *aim, const Scenario *scenario, const Battle *battle) {
    const Plan *plan = &aim_option(aim)->plan;
    const Member *user = &battle->pieces[aim->piece].squad.members[aim->lead];
    if (plan->action.kind != COMMAND_MOVE ||
        !move_pivots(&scenario->rules->moves[user->moves[aim->way]])) {
        return 0;
    }
    Battle led;
    Battle before;
    battle_with_lead(scenario, battle, aim->piece, aim->lead, &led);
    plan_prepare(scenario, &led, plan, &before);
    unsigned slots = 0;
    int count = 0;
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        const Piece *piece = &before.pieces[aim->piece];
        if (squad_reserves(&piece->squad) >> slot & 1 &&
            piece_can_stand(scenario, &before, piece, slot)) {
            slots |= 1U << slot;
            count++;
        }
    }
    return count > 1 ? slots : 0;
}

bool aim_choose_next(Aim *aim, const Scenario *scenario, const Battle *battle, int slot) {
    if (!(aim_pivot_choices(aim, scenario, battle) >> slot & 1)) {
        return false;
    }
    aim->next = slot;
    return true;
}

int aim_next(const Aim *aim, const Scenario *scenario, const Battle *battle) {
    unsigned choices = aim_pivot_choices(aim, scenario, battle);
    int next = aim->next != NONE ? aim->next : aim_option(aim)->successor;
    return choices >> next & 1 ? next : slots_first(choices);
}
