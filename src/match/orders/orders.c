#include "match/orders/orders.h"

#include <assert.h>

#include "board/tercet.h"

static const Battle *battle_of(const Orders *orders) {
    return match_battle(orders->match);
}

static const Scenario *scenario_of(const Orders *orders) {
    return match_scenario(orders->match);
}

static const Piece *selected(const Orders *orders) {
    return &battle_of(orders)->pieces[orders->piece];
}

void orders_begin(Orders *orders, Match *match) {
    orders->match = match;
    orders_select(orders, NONE);
}

static bool can_act_on(const Orders *orders, int way, Target target) {
    Approach approach = {scenario_of(orders), battle_of(orders), orders->piece, target, NO_TILE};
    return approach_exists(&approach, way, &orders->reach);
}

bool orders_can_aim_at(const Orders *orders, int way, Tile tile) {
    Target target = target_at(scenario_of(orders), battle_of(orders), tile);
    return orders_commanding(orders) && target_is_tile(target) && can_act_on(orders, way, target);
}

static bool has_ground_in_reach(const Orders *orders, int way) {
    const Move *move = way < MOVE_SLOTS
                           ? squad_move(scenario_of(orders)->rules, &selected(orders)->squad, way)
                           : NULL;
    Area around = move ? area_grown(orders->reach.window, move->range) : (Area){0};
    for (int i = 0; i < area_tile_count(around); i++) {
        if (orders_can_aim_at(orders, way, area_tile(around, i))) {
            return true;
        }
    }
    return false;
}

static void find_targets(Orders *orders, int way) {
    const Battle *battle = battle_of(orders);
    orders->pieces_in_reach[way] = 0;
    orders->fixtures_in_reach[way] = 0;
    orders->has_target[way] = false;
    if (!orders_commanding(orders)) {
        return;
    }
    for (int i = 0; i < battle->piece_count; i++) {
        if (piece_is_present(&battle->pieces[i]) && can_act_on(orders, way, target_piece(i))) {
            orders->pieces_in_reach[way] |= piece_bit(i);
        }
    }
    for (int i = 0; i < scenario_of(orders)->fixture_count; i++) {
        if (can_act_on(orders, way, target_fixture(i))) {
            orders->fixtures_in_reach[way] |= 1U << i;
        }
    }
    orders->has_target[way] = orders->pieces_in_reach[way] || orders->fixtures_in_reach[way] ||
                              has_ground_in_reach(orders, way);
}

void orders_select(Orders *orders, int piece) {
    orders->piece = piece;
    orders->armed = NONE;
    orders->state = AIM_NONE;
    orders->pointed = NO_TILE;
    orders->approach = NO_TILE;
    orders->revision = orders->match->revision;
    if (piece != NONE) {
        piece_reach(scenario_of(orders), battle_of(orders), piece, selected(orders)->squad.lead,
                    &orders->reach);
    }
    for (int way = 0; way < WAY_COUNT; way++) {
        find_targets(orders, way);
    }
}

bool orders_commanding(const Orders *orders) {
    const Battle *battle = battle_of(orders);
    return orders->piece != NONE && orders->piece < battle->piece_count &&
           match_awaits(orders->match, SEAT_PERSON) && battle->request.kind == REQUEST_NONE &&
           piece_takes_orders(battle, selected(orders));
}

void orders_refresh(Orders *orders) {
    if (orders->revision != orders->match->revision) {
        orders_select(orders, orders_commanding(orders) ? orders->piece : NONE);
    }
}

bool orders_can_walk_to(const Orders *orders, Tile tile) {
    return orders_commanding(orders) && piece_may_walk(selected(orders)) &&
           !tile_equal(tile, selected(orders)->at) && reach_can_stop(&orders->reach, tile);
}

int orders_path(const Orders *orders, Tile out[PATH_TILES_MAX]) {
    if (orders->state == AIM_NONE) {
        return orders_can_walk_to(orders, orders->pointed)
                   ? reach_path(&orders->reach, orders->pointed, out, PATH_TILES_MAX)
                   : 0;
    }
    const Plan *plan = &aim_option(&orders->aim)->plan;
    Battle led;
    battle_with_lead(scenario_of(orders), battle_of(orders), plan->piece, plan->lead, &led);
    Reach reach;
    piece_reach(scenario_of(orders), &led, plan->piece, plan->lead, &reach);
    int length = reach_path(&reach, plan->to, out, PATH_TILES_MAX);
    return length > 1 ? length : 0;
}

static const Move *move_in(const Orders *orders, int way) {
    return way == NONE || way >= MOVE_SLOTS
               ? NULL
               : squad_move(scenario_of(orders)->rules, &selected(orders)->squad, way);
}

const char *orders_way_refusal(const Orders *orders, int way) {
    const Rules *rules = scenario_of(orders)->rules;
    if (selected(orders)->flags & PIECE_ACTED) {
        return N_("This squad has already acted.");
    }
    const char *refusal = way == WAY_TERCET  ? tercet_refusal(rules, selected(orders))
                          : way < MOVE_SLOTS ? piece_move_refusal(rules, selected(orders), way)
                                             : NULL;
    return refusal || orders->has_target[way] ? refusal
                                              : N_("There is nobody in reach to use it on.");
}

/* A click on a friend selects it, and one on an empty tile walks there, unless a way that can be
 * used on it is held ready. An ally who can be talked to needs none. */
static bool aim_at(Orders *orders, Tile tile) {
    const Battle *battle = battle_of(orders);
    Target target = target_at(scenario_of(orders), battle, tile);
    if (!orders_commanding(orders) || target_equal(target, NO_TARGET)) {
        return false;
    }
    bool friend =
        target.piece != NONE && !piece_opposes(battle, &battle->pieces[target.piece], battle->turn);
    bool talks = friend && battle->pieces[target.piece].team != battle->turn &&
                 orders->pieces_in_reach[WAY_OBJECT] & piece_bit(target.piece);
    if (((friend && !talks) || target_is_tile(target)) && orders->armed == NONE) {
        return false;
    }
    if (target_is_tile(target) && !can_act_on(orders, orders->armed, target)) {
        return false;
    }
    if (orders->state == AIM_NONE || !target_equal(target, orders->aim.target)) {
        return aim_begin(&orders->aim, scenario_of(orders), battle, orders->piece, target,
                         orders->armed, orders->approach);
    }
    return true;
}

void orders_point(Orders *orders, Tile tile) {
    if (tile_equal(tile, orders->pointed)) {
        return;
    }
    orders->pointed = tile;
    if (orders_can_walk_to(orders, tile)) {
        orders->approach = tile;
    }
    if (orders->state != AIM_LOCKED) {
        orders->state = aim_at(orders, tile) ? AIM_PREVIEW : AIM_NONE;
    }
}

static Response give(Orders *orders, Command command) {
    if (match_give(orders->match, &command, 1)) {
        return RESPONSE_REFUSED;
    }
    orders_refresh(orders);
    return RESPONSE_GIVEN;
}

/* RESPONSE_NONE where the click has nothing to do with the aim. */
static Response click_while_locked(Orders *orders, Tile tile) {
    const Scenario *scenario = scenario_of(orders);
    const Battle *battle = battle_of(orders);
    if (area_contains(target_area(scenario, battle, orders->aim.target), tile)) {
        return RESPONSE_CONFIRMED;
    }
    return aim_choose_tile(&orders->aim, scenario, battle, tile) ? RESPONSE_AIMED : RESPONSE_NONE;
}

Response orders_click(Orders *orders, Tile tile) {
    bool was_locked = orders->state == AIM_LOCKED;
    if (was_locked) {
        Response response = click_while_locked(orders, tile);
        if (response != RESPONSE_NONE) {
            return response;
        }
        orders->state = AIM_NONE;
    }
    if (aim_at(orders, tile)) {
        orders->state = AIM_LOCKED;
        return RESPONSE_AIMED;
    }
    orders->state = AIM_NONE;
    int piece = battle_piece_at(battle_of(orders), tile);
    if (piece != NONE && piece == orders->piece) {
        return RESPONSE_OWN_TILE;
    }
    if (piece != NONE) {
        orders_select(orders, piece);
        return RESPONSE_SELECTED;
    }
    if (was_locked) {
        return RESPONSE_DESELECTED;
    }
    if (orders_can_walk_to(orders, tile)) {
        return give(orders, command_walk(orders->piece, tile));
    }
    if (orders->piece == NONE) {
        return RESPONSE_NONE;
    }
    orders_select(orders, NONE);
    return RESPONSE_DESELECTED;
}

Response orders_back(Orders *orders) {
    if (orders->piece == NONE) {
        return RESPONSE_NONE;
    }
    if (orders->state == AIM_LOCKED || orders->armed != NONE) {
        bool only_aim = orders->state == AIM_LOCKED && orders->aim.target.piece != orders->piece;
        orders->armed = only_aim ? orders->armed : NONE;
        orders->state = AIM_NONE;
        return RESPONSE_DESELECTED;
    }
    if (match_free_step(orders->match, orders->piece)) {
        match_take_back(orders->match);
        orders_refresh(orders);
        return RESPONSE_REWOUND;
    }
    orders_select(orders, NONE);
    return RESPONSE_DESELECTED;
}

Response orders_choose_way(Orders *orders, int way) {
    if (orders->state == AIM_LOCKED) {
        return aim_choose(&orders->aim, orders->aim.lead, way) ? RESPONSE_AIMED : RESPONSE_REFUSED;
    }
    if (!orders_commanding(orders) || orders_way_refusal(orders, way)) {
        return RESPONSE_REFUSED;
    }
    orders->armed = orders->armed == way ? NONE : way;
    orders->state = AIM_NONE;
    orders->pointed = NO_TILE;
    const Move *move = move_in(orders, orders->armed);
    if (move && move->target == TARGET_SELF && aim_at(orders, selected(orders)->at)) {
        orders->state = AIM_LOCKED;
        return RESPONSE_AIMED;
    }
    return RESPONSE_SELECTED;
}

static bool has_just_switched(const Orders *orders) {
    const Command *last = match_free_step(orders->match, orders->piece);
    return last && last->kind == COMMAND_SWITCH;
}

bool orders_switch_is_free(const Orders *orders) {
    return piece_has_free_switch(selected(orders)) || has_just_switched(orders);
}

const char *orders_switch_refusal(const Orders *orders, int slot) {
    if (orders->state == AIM_LOCKED) {
        return aim_best_way(&orders->aim, slot) == NONE ? orders->aim.options[slot][0].refusal
                                                        : NULL;
    }
    Command command = command_switch(orders->piece, slot);
    return battle_refusal(scenario_of(orders), battle_of(orders), &command);
}

Response orders_switch(Orders *orders, int slot) {
    if (!orders_commanding(orders) || orders_switch_refusal(orders, slot)) {
        return RESPONSE_REFUSED;
    }
    if (orders->state == AIM_LOCKED) {
        aim_choose(&orders->aim, slot, aim_best_way(&orders->aim, slot));
        return RESPONSE_AIMED;
    }
    if (piece_has_free_switch(selected(orders)) || !has_just_switched(orders)) {
        return give(orders, command_switch(orders->piece, slot));
    }
    match_take_back(orders->match);
    if (selected(orders)->squad.lead != slot) {
        give(orders, command_switch(orders->piece, slot));
    }
    orders_refresh(orders);
    return RESPONSE_REWOUND;
}

Response orders_give(Orders *orders, CommandKind kind) {
    return orders_commanding(orders) ? give(orders, (Command){.kind = kind, .piece = orders->piece})
                                     : RESPONSE_REFUSED;
}

bool orders_confirm(Orders *orders, Command *puzzle) {
    assert(orders->state == AIM_LOCKED);
    Plan plan = aim_option(&orders->aim)->plan;
    if (plan.action.kind == COMMAND_MOVE) {
        plan.action.move.next = aim_next(&orders->aim, scenario_of(orders), battle_of(orders));
    }
    Command commands[1 + PLAN_COMMANDS_MAX] = {command_switch(plan.piece, plan.lead)};
    int count = plan.lead != selected(orders)->squad.lead;
    Battle led;
    battle_with_lead(scenario_of(orders), battle_of(orders), plan.piece, plan.lead, &led);
    count += plan_commands(&led, &plan, &commands[count]);
    bool by_hand = plan.action.kind == COMMAND_GUESS || plan.action.kind == COMMAND_VOLLEY;
    count -= by_hand;
    if (count > 0) {
        match_give(orders->match, commands, count);
    }
    orders_select(orders, orders_commanding(orders) ? orders->piece : NONE);
    *puzzle = plan.action;
    return by_hand;
}

static bool piece_is_idle(const Scenario *scenario, const Battle *battle, int piece) {
    if (!piece_is_ready(battle, &battle->pieces[piece])) {
        return false;
    }
    if (!(battle->pieces[piece].flags & PIECE_MOVED)) {
        return true;
    }
    for (int foe = 0; foe < battle->piece_count; foe++) {
        for (int slot = 0;
             slot < MOVE_SLOTS && piece_opposes(battle, &battle->pieces[foe], battle->turn);
             slot++) {
            Command attack = command_move(piece, slot, foe);
            if (!battle_refusal(scenario, battle, &attack)) {
                return true;
            }
        }
    }
    return false;
}

int battle_idle_count(const Scenario *scenario, const Battle *battle) {
    int count = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        count += piece_is_idle(scenario, battle, i);
    }
    return count;
}

int orders_next_squad(const Orders *orders, int step) {
    const Battle *battle = battle_of(orders);
    int count = battle->piece_count;
    int start = orders->piece != NONE ? orders->piece : step > 0 ? count - 1 : 0;
    int ready = NONE;
    for (int i = 1; i <= count; i++) {
        int piece = (start + count + i * step) % count;
        if (piece != orders->piece && piece_is_idle(scenario_of(orders), battle, piece)) {
            return piece;
        }
        if (ready == NONE && piece_takes_orders(battle, &battle->pieces[piece])) {
            ready = piece;
        }
    }
    return ready;
}
