#include "panels/battle/highlights.h"

#include "base/hash.h"
#include "board/star.h"
#include "panels/battle/callouts.h"
#include "panels/battle/order_marks.h"

void highlights_free(Highlights *highlights) {
    danger_zone_free(&highlights->danger);
    danger_zone_free(&highlights->aftermath);
}

void highlights_toggle_pin(Highlights *highlights, int piece) {
    highlights->pinned ^= piece_bit(piece);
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
            highlights->pinned &= ~piece_bit(i);
        }
    }
}

/* Who leads matters, since a reserve cannot be switched in on every tile. */
static void settle_target(Squad *squad, const SideForecast *target) {
    int lead = target->slot;
    if (target->hp_most == 0) {
        squad->members[lead].hp = 0;
        for (int slot = 0; slot < squad->count; slot++) {
            lead = squad->members[slot].hp > 0 ? slot : lead;
        }
    }
    if (lead != squad->lead) {
        squad_set_lead(squad, lead);
    }
}

/* The squad has walked, its foes have lost those who are sure to fall, and it has lost the most
 * that it could in the exchange. */
static void update_aftermath(Highlights *highlights, const Battlefield *field,
                             const Emphasis *emphasis) {
    const AimOption *option = emphasis->option;
    const Forecast *forecast = &option->forecast;
    Battle after;
    preview_lead(field, option->plan.piece, option->plan.lead, &after);
    after.pieces[option->plan.piece].at = option->plan.to;
    Squad *own = &after.pieces[option->plan.piece].squad;
    for (int i = 0; i < forecast->count; i++) {
        const SideForecast *sides = forecast->exchanges[i].sides;
        own->members[sides[0].slot].hp = (int16_t)max_int(1, sides[0].hp_least_ordinary);
        after.pieces[sides[0].piece].at = sides[0].at;
        after.pieces[sides[1].piece].at = sides[1].at;
        settle_target(&after.pieces[sides[1].piece].squad, &sides[1]);
    }
    for (int i = 0; i < forecast->tile_count; i++) {
        tile_changes_set(&after.changes, (TileChange){forecast->tiles[i].at,
                                                      .terrain = forecast->tiles[i].terrain});
    }
    int next = option == aim_option(&emphasis->orders->aim)
                   ? aim_next(&emphasis->orders->aim, field->scenario, battlefield_battle(field))
                   : NONE;
    if (next != NONE) {
        squad_set_lead(own, next);
    }
    danger_zone_set(&highlights->aftermath, field->scenario, &after, option->plan.piece);
}

static void update_entrance(Highlights *highlights, const Battlefield *field,
                            const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    const Plan *plan = emphasis->option ? &emphasis->option->plan : NULL;
    Command change = plan ? command_switch(plan->piece, plan->lead)
                          : command_switch(field->subject, emphasis->slot);
    highlights->entrance.count = highlights->entrance.tile_count = 0;
    if (!battle_refusal(field->scenario, battle, &change)) {
        forecast_command(field->scenario, battle, &change, &highlights->entrance);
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
    return plan ? HASH_FIELDS(key, plan->lead, orders->aim.lead, orders->aim.way, orders->aim.next,
                              orders->aim.target.piece, orders->aim.target.fixture,
                              orders->aim.target.tile.x, orders->aim.target.tile.y)
                : key;
}

static void add_danger(Highlights *highlights, Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    danger_zone_mark(&highlights->danger, &field->overlay, field->scenario, battle,
                     highlights->pinned || !emphasis->danger ? highlights->pinned : ALL_PIECES);
    /* Where the selected squad cannot go, the zone is only background. */
    for (int i = 0; emphasis->orders && i < highlights->danger.graded.count; i++) {
        Tile tile = highlights->danger.graded.items[i].tile;
        if (reach_spent(&emphasis->orders->reach, tile) == NONE &&
            !overlay_has(&field->overlay, OVERLAY_PREVIEW, tile)) {
            overlay_fade(&field->overlay, tile);
        }
    }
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
        order_marks_add(highlights, field, emphasis);
        update_entrance(highlights, field, emphasis);
    }
    if (at_rest && emphasis->option) {
        update_aftermath(highlights, field, emphasis);
        highlights->risks_star = plan_risks_star(field->scenario, battle, &emphasis->option->plan);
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
