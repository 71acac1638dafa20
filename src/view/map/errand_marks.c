#include "view/map/errand_marks.h"

#include "board/ground.h"
#include "board/star.h"
#include "board/trigger_watch.h"
#include "view/map/badges.h"

enum { MARK_SIZE = 24, MARK_RISE = 8 };

/* On a top corner of the area. */
static void draw_mark(const DrawContext *draw, Area area, const char *icon, bool on_right) {
    Rect ground = camera_area_rect(draw->camera, area);
    int size = camera_units(draw->camera, MARK_SIZE);
    Rect rect = {on_right ? rect_right(ground) - size : ground.x,
                 ground.y - camera_units(draw->camera, MARK_RISE), size, size};
    badge_draw(draw, &(Badge){BADGE_ICON, rect, "", .name = icon});
}

static void mark_standing(const DrawContext *draw, const Scenario *scenario, Area area) {
    area = area_within(area, camera_visible(draw->camera));
    for (int i = 0; i < area_tile_count(area); i++) {
        Tile tile = area_tile(area, i);
        if (terrain_can_be_destroyed(scenario->rules, grid_terrain(&scenario->grid, tile))) {
            draw_mark(draw, area_square(tile, 1), "star", false);
        }
    }
}

static void mark_star(const DrawContext *draw, const Scenario *scenario, const Battle *battle,
                      int index) {
    const Star *star = &scenario->stars[index];
    StarState state = star_state(scenario, battle, index);
    int piece = star->kind == STAR_SURVIVES ? battle_piece_placed(battle, star->subject) : NONE;
    if (star->kind == STAR_OPENED && state == STAR_IS_PENDING) {
        draw_mark(draw, area_square(scenario->fixtures[star->subject].at, 1), "star", false);
    } else if (star->kind == STAR_STANDING && state == STAR_IS_KEPT && !star->buildings_only) {
        mark_standing(draw, scenario, star->area);
    } else if (piece != NONE && piece_is_present(&battle->pieces[piece])) {
        draw_mark(draw, piece_area(&battle->pieces[piece]), "star", false);
    }
}

static bool trigger_awaits_fall(const Scenario *scenario, int placement) {
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        if (trigger->kind == TRIGGER_OUT && trigger->placement == placement) {
            return true;
        }
    }
    return false;
}

/* Names are how hints speak of foes, and a squad's figure changes with its lead. */
static bool is_named_foe(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    return piece->placement != PLACEMENT_SUMMONED && !piece_is_boss(piece) &&
           piece_opposes(battle, piece, TEAM_PLAYER) &&
           trigger_awaits_fall(scenario, piece->placement) &&
           *scenario->placements[piece->placement].name;
}

void errand_marks_draw(const DrawContext *draw, const Scenario *scenario, const Battle *battle) {
    canvas_push_clip(ui_canvas(draw->ui), draw->camera->viewport);
    for (int i = 0; i < scenario->star_count; i++) {
        mark_star(draw, scenario, battle, i);
    }
    for (int i = 0; scenario->trigger_count > 0 && i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (piece_is_present(piece) && piece_awaits_talk(scenario, battle, piece)) {
            draw_mark(draw, piece_area(piece), "speech", true);
        } else if (piece_is_present(piece) && is_named_foe(scenario, battle, piece)) {
            draw_mark(draw, piece_area(piece), "crown", true);
        }
    }
    for (int i = 0; battle->turn == TEAM_PLAYER && i < scenario->placement_count; i++) {
        if (foe_is_due(scenario, battle, i)) {
            cursor_draw(draw, placement_tiles(&scenario->placements[i]), COLOUR_RED_LIGHT);
            draw_mark(draw, placement_tiles(&scenario->placements[i]), "warning", true);
        }
    }
    canvas_pop_clip(ui_canvas(draw->ui));
}
