#include "panels/battle/highlights.h"

#include "base/hash.h"
#include "panels/battle/callouts.h"
#include "panels/battle/matchups.h"

void highlights_free(Highlights *highlights) {
    danger_zone_free(&highlights->danger);
    danger_zone_free(&highlights->aftermath);
}

void highlights_toggle_pin(Highlights *highlights, int piece) {
    highlights->pinned ^= UINT64_C(1) << piece;
}

int highlights_threats_at(const Highlights *highlights, const Battlefield *field, Tile tile) {
    TileThreat threat = {0};
    if (highlights->danger.map && grid_contains(&field->scenario->grid, tile)) {
        threat_map_at(highlights->danger.map, tile, ALL_PIECES, &threat);
    }
    return threat.count;
}

void highlights_call_out(Battlefield *field, Area area, Tile spared, const char *text) {
    DrawContext draw = battlefield_draw_context(field);
    BubbleLayout layout;
    bubbles_begin(&layout, &field->camera, battlefield_battle(field));
    bubbles_spare(&layout, area_square(spared, 1));
    bubble_draw(&draw, &layout, (Bubble){area, TONE_PERIL, text, NULL});
}

/* The battle with that member in front of the piece: by a real switch, where one is allowed. */
static void preview_lead(const Battlefield *field, int piece, int slot, Battle *out) {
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

static bool is_viewers_squad(const Battle *battle, Team viewer, int piece) {
    return in_range(piece, 0, battle->piece_count - 1) &&
           piece_is_present(&battle->pieces[piece]) && !piece_is_boss(&battle->pieces[piece]) &&
           !piece_opposes(battle, &battle->pieces[piece], viewer);
}

/* The squad that danger is shown for; or NONE. */
static int choose_victim(const Highlights *highlights, const Battle *battle,
                         const Emphasis *emphasis) {
    const int wishes[] = {emphasis->selected, emphasis->pointed, highlights->danger.victim};
    for (int i = 0; i < COUNT_OF(wishes) + battle->piece_count; i++) {
        int piece = i < COUNT_OF(wishes) ? wishes[i] : i - COUNT_OF(wishes);
        if (is_viewers_squad(battle, emphasis->viewer, piece)) {
            return piece;
        }
    }
    return NONE;
}

static void update_danger(Highlights *highlights, const Battlefield *field,
                          const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    int victim = choose_victim(highlights, battle, emphasis);
    int slot = victim == field->subject && !emphasis->option ? emphasis->slot : NONE;
    uint64_t key = HASH_FIELDS(field->revision, victim, slot);
    if (key != highlights->danger.key) {
        Battle previewed;
        preview_lead(field, victim, victim == NONE ? NONE : slot, &previewed);
        danger_zone_set(&highlights->danger, field->scenario, &previewed, victim);
        highlights->danger.key = key;
    }
    for (int i = 0; i < PIECES_MAX; i++) {
        if (i >= battle->piece_count || !piece_is_present(&battle->pieces[i]) ||
            !piece_opposes(battle, &battle->pieces[i], emphasis->viewer)) {
            highlights->pinned &= ~(UINT64_C(1) << i);
        }
    }
}

/* The squad has walked, its foes have lost those who are sure to fall, and it has lost the most
 * that it could in the exchange. */
static void update_aftermath(Highlights *highlights, const Battlefield *field,
                             const Emphasis *emphasis) {
    const double certain = 1 - 1e-9;
    const AimOption *option = emphasis->option;
    const Forecast *forecast = &option->forecast;
    Battle after;
    plan_prepare(field->scenario, battlefield_battle(field), &option->plan, &after);
    Squad *own = &after.pieces[option->plan.piece].squad;
    for (int i = 0; i < forecast->count; i++) {
        const SideForecast *sides = forecast->exchanges[i].sides;
        own->members[sides[0].slot].hp = (int16_t)max_int(1, sides[0].hp_least_ordinary);
        if (sides[0].knocks_out >= certain && sides[1].hp_most == 0) {
            after.pieces[sides[1].piece].squad.members[sides[1].slot].hp = 0;
        }
    }
    int next = option == aim_option(&emphasis->orders->aim)
                   ? aim_next(&emphasis->orders->aim, field->scenario, battlefield_battle(field))
                   : NONE;
    if (next != NONE) {
        squad_set_lead(own, next);
    }
    danger_zone_set(&highlights->aftermath, field->scenario, &after, option->plan.piece);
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

/* One outline around all that the selected squad could aim that move at. */
static void add_range(Battlefield *field, const Orders *orders, int way) {
    const Battle *battle = battlefield_battle(field);
    const Piece *piece = &battle->pieces[orders->piece];
    const Move *move =
        way < MOVE_SLOTS ? squad_move(battlefield_rules(field), &piece->squad, way) : NULL;
    Tile tile;
    for (int cursor = 0;
         move && move->target != TARGET_SELF && reach_next_stop(&orders->reach, &cursor, &tile);) {
        if (!has_walked(battle, piece) || tile_equal(tile, piece->at)) {
            Zone zone = {area_square(tile, 1), (uint8_t)move->min_range, (uint8_t)move->range,
                         false};
            overlay_add(&field->overlay, OVERLAY_RANGE, tile);
            overlay_add_zone(&field->overlay, OVERLAY_RANGE, &field->scenario->grid, zone);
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
    bool locked = emphasis->orders->state == AIM_LOCKED && plan->action.kind == COMMAND_MOVE;
    matchups_mark(&field->overlay, field->scenario, &led, plan->piece,
                  locked ? plan->action.move.slot : emphasis->orders->armed);
    add_target(field, aim->target);
    const Forecast *forecast = &emphasis->option->forecast;
    for (int i = 1; i < forecast->count; i++) {
        add_target(field, target_piece(forecast->exchanges[i].sides[1].piece));
    }
    Tile path[PATH_TILES_MAX];
    int length = reach_path(&reach, plan->to, path, PATH_TILES_MAX);
    overlay_add_path(&field->overlay, path, length > 1 ? length : 0);
}

static void add_orders(Battlefield *field, const Emphasis *emphasis) {
    const Orders *orders = emphasis->orders;
    int way = emphasis->way != NONE ? emphasis->way : orders->armed;
    add_reach(field, battlefield_battle(field), orders->piece, OVERLAY_MOVE);
    add_targets(field, orders, way);
    if (way != NONE) {
        add_range(field, orders, way);
    }
    Tile path[PATH_TILES_MAX];
    overlay_add_path(&field->overlay, path, orders_path(orders, path));
}

static void add_reserve(Battlefield *field, const Emphasis *emphasis) {
    Battle led;
    preview_lead(field, field->subject, emphasis->slot, &led);
    add_reach(field, &led, field->subject, OVERLAY_PREVIEW);
    matchups_mark(&field->overlay, field->scenario, &led, field->subject, NONE);
}

static void add_piece_looked_at(const Highlights *highlights, Battlefield *field,
                                const Emphasis *emphasis, int index) {
    const Battle *battle = battlefield_battle(field);
    const Piece *piece = &battle->pieces[index];
    if (piece->team == battle->turn && piece->flags & PIECE_ACTED) {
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
static void add_emphasis(const Highlights *highlights, Battlefield *field,
                         const Emphasis *emphasis) {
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

static uint64_t key_of(const Highlights *highlights, const Battlefield *field,
                       const Emphasis *emphasis, bool at_rest) {
    const Orders *orders = emphasis->orders;
    const Plan *plan = orders && emphasis->option ? &emphasis->option->plan : NULL;
    Tile goal = plan ? plan->to : orders ? orders->pointed : NO_TILE;
    uint64_t key =
        HASH_FIELDS(hash_mix(field->revision, highlights->pinned), at_rest, field->subject,
                    emphasis->selected, emphasis->pointed, emphasis->slot, emphasis->way,
                    (int)emphasis->viewer, emphasis->danger, emphasis->deploying, goal.x, goal.y);
    key = orders ? HASH_FIELDS(key, (int)orders->state, orders->armed) : key;
    return plan ? HASH_FIELDS(key, plan->lead, orders->aim.way, orders->aim.next,
                              orders->aim.target.piece, orders->aim.target.fixture)
                : key;
}

static void add_danger(Highlights *highlights, Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    danger_zone_mark(&highlights->danger, &field->overlay, field->scenario, battle,
                     highlights->pinned || !emphasis->danger ? highlights->pinned : ALL_PIECES);
    for (int i = 0; i < battle->piece_count; i++) {
        field->overlay.pieces[i].pinned = highlights->pinned >> i & 1;
    }
}

static void build_overlay(Highlights *highlights, Battlefield *field, const Emphasis *emphasis,
                          bool at_rest) {
    const Battle *battle = battlefield_battle(field);
    overlay_reset(&field->overlay, &field->scenario->grid);
    if (at_rest) {
        update_danger(highlights, field, emphasis);
        add_emphasis(highlights, field, emphasis);
    }
    if (at_rest && emphasis->option) {
        update_aftermath(highlights, field, emphasis);
    } else if (at_rest && emphasis->pointed != NONE) {
        field->overlay.pieces[emphasis->pointed].pointed = true;
    }
    /* During the foes' turn it would be out of date. */
    if (battle->turn == emphasis->viewer) {
        add_danger(highlights, field, emphasis);
    }
    if (emphasis->deploying) {
        overlay_add_area(&field->overlay, OVERLAY_START, field->scenario->start);
    }
    overlay_add_battle(&field->overlay, field->scenario, battle);
}

static Accents accents_of(const Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    Accents accents = NO_ACCENTS;
    accents.selected = emphasis->selected;
    if (emphasis->option) {
        const Plan *plan = &emphasis->option->plan;
        accents.lead = plan->lead;
        accents.ghost = plan->to;
        accents.has_ghost = !tile_equal(plan->to, battle->pieces[plan->piece].at);
    } else if (field->subject == emphasis->selected) {
        accents.lead = emphasis->slot;
    }
    if (field->pointing) {
        accents.cursor = emphasis->pointed != NONE ? piece_area(&battle->pieces[emphasis->pointed])
                                                   : area_square(field->cursor, 1);
    }
    return accents;
}

void highlights_draw(Highlights *highlights, Battlefield *field, const Emphasis *emphasis) {
    bool at_rest = emphasis->still && !stage_is_busy(field->stage);
    uint64_t key = key_of(highlights, field, emphasis, at_rest);
    if (key != highlights->overlay_key) {
        highlights->overlay_key = key;
        build_overlay(highlights, field, emphasis, at_rest);
    }
    stage_draw(field->stage, field->ui, &field->camera, &field->overlay,
               at_rest ? accents_of(field, emphasis) : NO_ACCENTS);
    if (at_rest && battlefield_battle(field)->request.kind == REQUEST_NONE) {
        callouts_draw(highlights, field, emphasis);
    }
}
