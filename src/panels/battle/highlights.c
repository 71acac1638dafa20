#include "panels/battle/highlights.h"

#include "base/hash.h"
#include "board/threat.h"
#include "panels/battle/panels.h"

/* No squad hits farther than this from where it stands. */
enum { THREAT_RADIUS = MOVE_POINTS_MAX + 2 * RANGE_MAX };

void highlights_free(Highlights *highlights) {
    free(highlights->tiles);
    free(highlights->threats);
    free(highlights->threatened.items);
}

static size_t cell_count(const Grid *grid) {
    return (size_t)grid->width * grid->height;
}

/* Iterates over the scratch tiles that are set around a squad, clearing each:
 *     for (int cursor = 0; take_tile(highlights, grid, piece, &cursor, &tile);) */
static bool take_tile(Highlights *highlights, const Grid *grid, const Piece *piece, int *cursor,
                      Tile *tile) {
    Area around = area_grown(piece_area(piece), THREAT_RADIUS);
    while (*cursor < area_tile_count(around)) {
        *tile = area_tile(around, (*cursor)++);
        if (grid_contains(grid, *tile) && highlights->tiles[grid_index(grid, *tile)]) {
            highlights->tiles[grid_index(grid, *tile)] = false;
            return true;
        }
    }
    return false;
}

/* Bosses are left out, since their marks always show what they threaten. */
static void count_threats(Highlights *highlights, const Battlefield *field, Team viewer) {
    const Battle *battle = battlefield_battle(field);
    const Grid *grid = &field->scenario->grid;
    while (highlights->threatened.count > 0) {
        highlights->threats[grid_index(
            grid, highlights->threatened.items[--highlights->threatened.count])] = 0;
    }
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (!piece_is_present(piece) || !piece_opposes(battle, piece, viewer) ||
            piece_is_boss(piece)) {
            continue;
        }
        threat_of_piece(field->scenario, battle, i, highlights->tiles);
        Tile tile;
        for (int cursor = 0; take_tile(highlights, grid, piece, &cursor, &tile);) {
            if (highlights->threats[grid_index(grid, tile)]++ == 0) {
                ARRAY_PUSH(&highlights->threatened, tile);
            }
        }
    }
}

int highlights_threats_at(const Highlights *highlights, const Battlefield *field, Tile tile) {
    const Grid *grid = &field->scenario->grid;
    return highlights->threats && grid_contains(grid, tile)
               ? highlights->threats[grid_index(grid, tile)]
               : 0;
}

static void add_danger(const Highlights *highlights, Battlefield *field) {
    for (int i = 0; i < highlights->threatened.count; i++) {
        overlay_add(&field->overlay, OVERLAY_DANGER, highlights->threatened.items[i]);
    }
}

/* Marks the reach with that member leading, and with `fringe` the tiles that it could hit. */
static void add_reach(Highlights *highlights, Battlefield *field, int index, int slot,
                      OverlayKind kind, bool fringe) {
    const Battle *battle = battlefield_battle(field);
    const Piece *piece = &battle->pieces[index];
    bool stays = piece_is_ready(battle, piece) && piece->flags & PIECE_MOVED;
    Reach reach;
    piece_reach(field->scenario, battle, index, slot, &reach);
    if (!stays) {
        overlay_add_reach(&field->overlay, kind, &reach);
    }
    if (fringe && !piece_is_boss(piece)) {
        threat_of_member(field->scenario, piece, slot, stays ? NULL : &reach, highlights->tiles);
        if (kind == OVERLAY_FOE_MOVE) {
            threat_of_ballistas(field->scenario, &reach, highlights->tiles);
        }
        Tile tile;
        for (int cursor = 0;
             take_tile(highlights, &field->scenario->grid, piece, &cursor, &tile);) {
            int there = kind == OVERLAY_FOE_MOVE ? battle_piece_at(battle, tile) : NONE;
            if (there != NONE && piece_opposes(battle, &battle->pieces[there], piece->team)) {
                overlay_add_area(&field->overlay, OVERLAY_TARGET,
                                 piece_area(&battle->pieces[there]));
            } else if (!tile_equal(tile, piece->at)) {
                overlay_add(&field->overlay, OVERLAY_FRINGE, tile);
            }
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
            if (orders->pieces_in_reach[way] >> i & 1 &&
                (only_way != NONE || piece_opposes(battle, &battle->pieces[i], battle->turn))) {
                add_target(field, (Target){i, NONE});
            }
        }
        for (int i = 0; i < field->scenario->fixture_count; i++) {
            if (orders->fixtures_in_reach[way] >> i & 1) {
                add_target(field, (Target){NONE, i});
            }
        }
    }
}

static void add_aim(Highlights *highlights, Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    const Aim *aim = &emphasis->orders->aim;
    const Plan *plan = &emphasis->option->plan;
    Reach reach;
    piece_reach(field->scenario, battle, plan->piece, plan->lead, &reach);
    if (emphasis->orders->state == AIM_PREVIEW) {
        add_reach(highlights, field, plan->piece, plan->lead, OVERLAY_MOVE, true);
    } else {
        Tile tile;
        for (int cursor = 0; reach_next_stop(&reach, &cursor, &tile);) {
            if (aim_works_from(aim, field->scenario, battle, tile)) {
                overlay_add(&field->overlay, OVERLAY_MOVE, tile);
            }
        }
    }
    add_target(field, aim->target);
    const Forecast *forecast = &emphasis->option->forecast;
    for (int i = 1; i < forecast->count; i++) {
        add_target(field, (Target){forecast->exchanges[i].sides[1].piece, NONE});
    }
    Tile path[PATH_TILES_MAX];
    int length = reach_path(&reach, plan->to, path, PATH_TILES_MAX);
    overlay_add_path(&field->overlay, path, length > 1 ? length : 0);
}

static OverlayKind reach_kind(const Battlefield *field, const Emphasis *emphasis, int piece) {
    const Battle *battle = battlefield_battle(field);
    return !piece_opposes(battle, &battle->pieces[piece], emphasis->viewer) ? OVERLAY_MOVE
                                                                            : OVERLAY_FOE_MOVE;
}

static bool points_at_foe(const Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    return emphasis->pointed != NONE && battle->pieces[emphasis->pointed].team != battle->turn;
}

static void add_orders(Highlights *highlights, Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    const Orders *orders = emphasis->orders;
    int way = emphasis->way != NONE ? emphasis->way : orders->armed;
    bool on_foe = points_at_foe(field, emphasis);
    add_reach(highlights, field, orders->piece, battle->pieces[orders->piece].squad.lead,
              OVERLAY_MOVE, way == NONE && emphasis->slot == NONE && !on_foe);
    if (on_foe) {
        add_reach(highlights, field, emphasis->pointed,
                  battle->pieces[emphasis->pointed].squad.lead, OVERLAY_FOE_MOVE, true);
    } else if (emphasis->slot == NONE) {
        add_targets(field, orders, way);
    }
    Tile path[PATH_TILES_MAX];
    overlay_add_path(&field->overlay, path, orders_path(orders, path));
}

static void add_emphasis(Highlights *highlights, Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    int looked_at = emphasis->pointed != NONE ? emphasis->pointed : emphasis->selected;
    if (emphasis->option) {
        add_aim(highlights, field, emphasis);
        return;
    }
    if (emphasis->orders) {
        add_orders(highlights, field, emphasis);
    } else if (looked_at != NONE &&
               !(emphasis->deploying && battle->pieces[looked_at].team == emphasis->viewer) &&
               !(battle->pieces[looked_at].team == battle->turn &&
                 battle->pieces[looked_at].flags & PIECE_ACTED)) {
        /* A friend's attack range shows only when selected, so that a hover looks different. */
        OverlayKind kind = reach_kind(field, emphasis, looked_at);
        add_reach(highlights, field, looked_at, battle->pieces[looked_at].squad.lead, kind,
                  kind == OVERLAY_FOE_MOVE && emphasis->slot == NONE);
    }
    if (emphasis->slot != NONE && piece_is_present(&battle->pieces[field->subject])) {
        add_reach(highlights, field, field->subject, emphasis->slot, OVERLAY_PREVIEW, true);
    }
}

static uint64_t key_of(const Battlefield *field, const Emphasis *emphasis, bool at_rest) {
    const Orders *orders = emphasis->orders;
    const Plan *plan = orders && emphasis->option ? &emphasis->option->plan : NULL;
    Tile goal = plan ? plan->to : orders ? orders->pointed : NO_TILE;
    int parts[] = {
        at_rest,
        field->subject,
        emphasis->selected,
        emphasis->pointed,
        emphasis->slot,
        emphasis->way,
        (int)emphasis->viewer,
        emphasis->danger,
        emphasis->deploying,
        orders ? (int)orders->state : NONE,
        orders ? orders->armed : NONE,
        plan ? plan->lead : NONE,
        plan ? orders->aim.way : NONE,
        plan ? orders->aim.target.piece : NONE,
        plan ? orders->aim.target.fixture : NONE,
        goal.x,
        goal.y,
    };
    uint64_t key = field->revision;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        key = hash_mix(key, (uint64_t)parts[i]);
    }
    return key;
}

static void build_overlay(Highlights *highlights, Battlefield *field, const Emphasis *emphasis,
                          bool at_rest) {
    uint64_t threats_key = hash_mix(field->revision, emphasis->viewer);
    if (at_rest && threats_key != highlights->threats_key) {
        highlights->threats_key = threats_key;
        count_threats(highlights, field, emphasis->viewer);
    }
    overlay_reset(&field->overlay, &field->scenario->grid);
    if (emphasis->danger) {
        add_danger(highlights, field);
    }
    if (emphasis->deploying) {
        overlay_add_area(&field->overlay, OVERLAY_START, field->scenario->start);
    }
    if (at_rest) {
        add_emphasis(highlights, field, emphasis);
    }
    overlay_add_battle(&field->overlay, field->scenario, battlefield_battle(field));
}

static Accents accents_of(const Battlefield *field, const Emphasis *emphasis) {
    const Battle *battle = battlefield_battle(field);
    Accents accents = NO_ACCENTS;
    accents.selected = emphasis->selected;
    if (emphasis->option) {
        const Plan *plan = &emphasis->option->plan;
        accents.lead = plan->lead;
        accents.ghost = plan->to;
        accents.has_ghost = emphasis->orders->state == AIM_LOCKED &&
                            !tile_equal(plan->to, battle->pieces[plan->piece].at);
    } else if (field->subject == emphasis->selected) {
        accents.lead = emphasis->slot;
    }
    if (field->pointing) {
        accents.cursor = emphasis->pointed != NONE ? piece_area(&battle->pieces[emphasis->pointed])
                                                   : area_square(field->cursor, 1);
    }
    return accents;
}

/* The bubble avoids a piece above the area, or it would seem to be about that piece. */
void highlights_call_out(Battlefield *field, Area area, Tile ghost, const char *text) {
    DrawContext draw = battlefield_draw_context(field);
    Tile above = tile_at(area.at.x, area.at.y - 1);
    callout_draw(&draw, area, text,
                 tile_equal(above, ghost) ||
                     battle_piece_at(battlefield_battle(field), above) != NONE);
}

static void draw_callouts(Battlefield *field, const Aim *aim, const AimOption *option) {
    const Battle *battle = battlefield_battle(field);
    SummaryLength length = option->forecast.count > 1 ? SUMMARY_BARE : SUMMARY_BRIEF;
    for (int i = 1; i < option->forecast.count; i++) {
        const Exchange *exchange = &option->forecast.exchanges[i];
        highlights_call_out(field, piece_area(&battle->pieces[exchange->sides[1].piece]),
                            option->plan.to, exchange_summary(field, exchange, 0, length));
    }
    highlights_call_out(field, target_area(field->scenario, battle, aim->target), option->plan.to,
                        option_summary(field, option, length));
}

void highlights_draw(Highlights *highlights, Battlefield *field, const Emphasis *emphasis) {
    if (!highlights->tiles) {
        highlights->tiles = memory_alloc(cell_count(&field->scenario->grid), sizeof(bool));
        highlights->threats = memory_alloc(cell_count(&field->scenario->grid), 1);
    }
    bool at_rest = emphasis->still && !stage_is_busy(field->stage);
    uint64_t key = key_of(field, emphasis, at_rest);
    if (key != highlights->overlay_key || !at_rest) {
        highlights->overlay_key = key;
        build_overlay(highlights, field, emphasis, at_rest);
    }
    stage_draw(field->stage, field->ui, &field->camera, &field->overlay,
               at_rest ? accents_of(field, emphasis) : NO_ACCENTS);
    if (at_rest && emphasis->option) {
        draw_callouts(field, &emphasis->orders->aim, emphasis->option);
    } else if (at_rest && emphasis->orders && points_at_foe(field, emphasis)) {
        highlights_call_out(field,
                            piece_area(&battlefield_battle(field)->pieces[emphasis->pointed]),
                            NO_TILE, tr(field->ui, "Out of reach"));
    }
}
