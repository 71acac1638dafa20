#include "panels/battle/order_marks.h"

#include "board/entrance.h"
#include "board/ground.h"
#include "board/tercet.h"
#include "panels/battle/matchups.h"

void preview_lead(const Battlefield *field, int piece, int slot, Battle *out) {
    battle_copy(out, battlefield_battle(field));
    if (slot == NONE || slot == out->pieces[piece].squad.lead) {
        return;
    }
    Command change = command_switch(piece, slot);
    Dice dice = dice_typical();
    battle_stop_asking(out);
    if (battle_refusal(field->scenario, out, &change)) {
        squad_set_lead(&out->pieces[piece].squad, slot);
    } else {
        battle_apply(field->scenario, out, &change, &dice, NULL);
    }
}

static bool has_walked(const Battle *battle, const Piece *piece) {
    return piece_is_ready(battle, piece) && piece->flags & PIECE_MOVED;
}

static void add_reach(Battlefield *field, const Battle *battle, int index, OverlayKind kind) {
    const Piece *piece = &battle->pieces[index];
    if (!has_walked(battle, piece)) {
        Reach reach;
        piece_reach(field->scenario, battle, index, piece->squad.lead, &reach);
        overlay_add_reach(&field->overlay, kind, &reach);
    }
}

static void add_zone(Battlefield *field, OverlayKind kind, Zone zone) {
    overlay_add_zone(&field->overlay, kind, &field->scenario->grid, zone);
}

/* All that the piece could hit in that way from one tile, and that tile itself. */
static void add_range_from(Battlefield *field, const Piece *piece, int way, Tile from) {
    const Rules *rules = battlefield_rules(field);
    const Move *move = way < MOVE_SLOTS ? squad_move(rules, &piece->squad, way) : NULL;
    const Tercet *tercet = way == WAY_TERCET ? piece_tercet(rules, piece, piece->squad.lead) : NULL;
    if (move && move->target != TARGET_SELF) {
        overlay_add(&field->overlay, OVERLAY_RANGE, from);
        add_zone(
            field, OVERLAY_RANGE,
            (Zone){area_square(from, 1), (uint8_t)move->min_range, (uint8_t)move->range, false});
    }
    Tile aim;
    for (int cursor = 0; tercet && tercet_next_aim(tercet, from, &cursor, &aim);) {
        overlay_add(&field->overlay, OVERLAY_RANGE, from);
        add_zone(field, OVERLAY_RANGE, tercet_zone(tercet, from, aim));
    }
}

/* One outline around all that the selected squad could hit in that way, and a frame on each empty
 * tile that a move could be aimed at. */
static void add_range(Battlefield *field, const Orders *orders, int way) {
    const Battle *battle = battlefield_battle(field);
    const Piece *piece = &battle->pieces[orders->piece];
    Tile tile;
    for (int cursor = 0; reach_next_stop(&orders->reach, &cursor, &tile);) {
        if (!has_walked(battle, piece) || tile_equal(tile, piece->at)) {
            add_range_from(field, piece, way, tile);
        }
    }
    Area around = area_grown(orders->reach.window, RANGE_MAX);
    for (int i = 0; way < MOVE_SLOTS && i < area_tile_count(around); i++) {
        tile = area_tile(around, i);
        /* Open ground can be aimed at too, but marking all of it would bury the board. */
        if (overlay_has(&field->overlay, OVERLAY_RANGE, tile) &&
            !ground_at(field->scenario, battle, tile)->sparse &&
            orders_can_aim_at(orders, way, tile)) {
            overlay_add(&field->overlay, OVERLAY_AIM, tile);
        }
    }
}

/* The tiles that the action covers, if they are more than its target's. `led` has its lead. */
static void add_shape(Battlefield *field, const Piece *led, const Plan *plan, Area target) {
    const Rules *rules = battlefield_rules(field);
    const Command *action = &plan->action;
    const Tercet *tercet = piece_tercet(rules, led, led->squad.lead);
    if (action->kind == COMMAND_TERCET && tercet) {
        add_zone(field, OVERLAY_SHAPE, tercet_zone(tercet, plan->to, action->to));
    } else if (action->kind == COMMAND_AIM || action->kind == COMMAND_MOVE) {
        int slot = action->kind == COMMAND_AIM ? action->aim.slot : action->move.slot;
        int area = squad_move(rules, &led->squad, slot)->area;
        if (area > 0 || action->kind == COMMAND_AIM) {
            add_zone(field, OVERLAY_SHAPE, (Zone){.core = target, .far = (uint8_t)area});
        }
    }
}

/* The tiles within reach of the parting gift and the entrance that such a switch would bring. */
static void add_entrances(Battlefield *field, const Piece *piece, int slot) {
    const Squad *squad = &piece->squad;
    const Rules *rules = battlefield_rules(field);
    for (int parting = 0; parting < 2 && slot != squad->lead && piece_has_entrance_left(piece);
         parting++) {
        int owner = parting ? squad->lead : slot;
        const Entrance *entrance = member_entrance(rules, &squad->members[owner]);
        int range = squad_entry_range(rules, squad, owner, parting);
        if (range > 0 || (entrance && entrance->parting == parting)) {
            add_zone(field, OVERLAY_SHAPE,
                     (Zone){.core = piece_area(piece), .far = (uint8_t)range});
        }
    }
}

static void add_target(Battlefield *field, Target target) {
    const Battle *battle = battlefield_battle(field);
    bool foe =
        target.piece != NONE && piece_opposes(battle, &battle->pieces[target.piece], battle->turn);
    overlay_add_area(&field->overlay, foe ? OVERLAY_TARGET : OVERLAY_HELP,
                     target_area(field->scenario, battle, target));
}

/* Marks the targets of one way; or with NONE, the foes and fixtures in reach of any way. */
static void add_targets(Battlefield *field, const Orders *orders, int only_way) {
    const Battle *battle = battlefield_battle(field);
    for (int way = 0; way < WAY_COUNT; way++) {
        if (only_way != NONE && way != only_way) {
            continue;
        }
        for (int i = 0; i < battle->piece_count; i++) {
            bool foe = piece_opposes(battle, &battle->pieces[i], battle->turn);
            bool in_reach = orders->pieces_in_reach[way] >> i & 1;
            if (in_reach && foe) {
                field->overlay.pieces[i].matchup = MATCHUP_EVEN; /* unless a move says more */
            } else if (in_reach && only_way != NONE) {
                add_target(field, target_piece(i));
            }
        }
        for (int i = 0; i < field->scenario->fixture_count; i++) {
            if (orders->fixtures_in_reach[way] >> i & 1) {
                add_target(field, target_fixture(i));
            }
        }
    }
    matchups_mark(&field->overlay, field->scenario, battle, orders->piece, only_way);
}

static void add_aim(Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    const Aim *aim = &emphasis->orders->aim;
    const Plan *plan = &emphasis->option->plan;
    Battle led;
    preview_lead(field, plan->piece, plan->lead, &led);
    Reach reach;
    piece_reach(field->scenario, &led, plan->piece, plan->lead, &reach);
    if (emphasis->orders->state == AIM_PREVIEW) {
        add_reach(field, &led, plan->piece, OVERLAY_MOVE);
    } else {
        Tile tile;
        for (int cursor = 0; reach_next_stop(&reach, &cursor, &tile);) {
            if (aim_works_from(aim, field->scenario, battle, tile)) {
                overlay_add(&field->overlay, OVERLAY_MOVE, tile);
            }
        }
    }
    if (plan->action.kind == COMMAND_MOVE) {
        bool locked = emphasis->orders->state == AIM_LOCKED;
        matchups_mark(&field->overlay, field->scenario, &led, plan->piece,
                      locked ? plan->action.move.slot : emphasis->orders->armed);
    }
    add_shape(field, &led.pieces[plan->piece], plan,
              target_area(field->scenario, battle, aim->target));
    if (!target_is_tile(aim->target)) {
        add_target(field, aim->target);
    }
    const Forecast *forecast = &emphasis->option->forecast;
    for (int i = 0; i < forecast->count; i++) {
        const Exchange *exchange = &forecast->exchanges[i];
        overlay_add_area(&field->overlay, exchange->helps ? OVERLAY_HELP : OVERLAY_TARGET,
                         piece_area(&battle->pieces[exchange->sides[1].piece]));
    }
    Tile path[PATH_TILES_MAX];
    int length = reach_path(&reach, plan->to, path, PATH_TILES_MAX);
    overlay_add_path(&field->overlay, path, length > 1 ? length : 0);
}

static void add_orders(Battlefield *field, const Emphasis *emphasis) {
    const Orders *orders = emphasis->orders;
    int way = emphasis->way != NONE ? emphasis->way : orders->armed;
    add_reach(field, battlefield_battle(field), orders->piece, OVERLAY_MOVE);
    bool withdraws = battlefield_battle(field)->pieces[orders->piece].flags & PIECE_WITHDRAWS;
    if (!withdraws) {
        add_targets(field, orders, way);
    }
    if (way != NONE && !withdraws) {
        add_range(field, orders, way);
    }
    Tile path[PATH_TILES_MAX];
    overlay_add_path(&field->overlay, path, orders_path(orders, path));
}

static void add_reserve(Battlefield *field, const Emphasis *emphasis) {
    Battle led;
    preview_lead(field, field->subject, emphasis->slot, &led);
    add_reach(field, &led, field->subject, OVERLAY_PREVIEW);
    add_entrances(field, &battlefield_battle(field)->pieces[field->subject], emphasis->slot);
    matchups_mark(&field->overlay, field->scenario, &led, field->subject, NONE);
}

static void add_piece_looked_at(const Highlights *highlights, Battlefield *field,
                                const Emphasis *emphasis, int index) {
    const Battle *battle = battlefield_battle(field);
    const Piece *piece = &battle->pieces[index];
    if (piece->team == battle->turn && piece->flags & PIECE_ACTED && !piece_may_walk(piece)) {
        return;
    }
    if (piece_opposes(battle, piece, emphasis->viewer)) {
        add_reach(field, battle, index, OVERLAY_FOE_MOVE);
        danger_zone_outline(&highlights->danger, &field->overlay, battle, index);
    } else if (!(emphasis->deploying && piece->team == emphasis->viewer)) {
        add_reach(field, battle, index, OVERLAY_MOVE);
    }
}

/* Each case fills one reach and no other. */
void order_marks_add(const Highlights *highlights, Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    int pointed = emphasis->pointed;
    bool on_foe = pointed != NONE && piece_opposes(battle, &battle->pieces[pointed], battle->turn);
    int looked_at = pointed != NONE ? pointed : emphasis->selected;
    if (emphasis->option) {
        add_aim(field, emphasis);
    } else if (emphasis->slot != NONE && piece_is_present(&battle->pieces[field->subject])) {
        add_reserve(field, emphasis);
    } else if (emphasis->orders && !on_foe) {
        add_orders(field, emphasis);
    } else if (looked_at != NONE) {
        add_piece_looked_at(highlights, field, emphasis, looked_at);
    }
}
