/* Advice on the board: an arrow for each walk, a dart for each action, and the step's number. */
#include "panels/battle/advice_view.h"
#include "panels/hud.h"

enum { STEPS_SHOWN_MAX = 6, BADGE_SIZE = 22 };

/* In tiles. An arrow keeps clear of the middle of a tile where somebody stands. */
static const float NEXT_WIDTH = 0.12F;
static const float LATER_WIDTH = 0.09F;
static const float OUTLINE = 0.03F;
static const float CLEARANCE = 0.3F;

/* Its points are in tiles, as for camera_point. */
typedef struct AdviceArrow {
    Spot points[PATH_TILES_MAX];
    int count;
    Pixel colour;
    bool is_next;
} AdviceArrow;

static Spot middle_of(Area area) {
    return (Spot){(float)area.at.x + (float)area.width / 2,
                  (float)area.at.y + (float)area.height / 2};
}

static Spot toward(Spot from, Spot to, float distance) {
    float share = distance / hypotf(to.x - from.x, to.y - from.y);
    return (Spot){mix_float(from.x, to.x, share), mix_float(from.y, to.y, share)};
}

static Image paint_arrow(AdviceArrow arrow, Area bounds, int tile) {
    float scale = (float)tile;
    float width = (arrow.is_next ? NEXT_WIDTH : LATER_WIDTH) * scale;
    for (int i = 0; i < arrow.count; i++) {
        arrow.points[i] = (Spot){(arrow.points[i].x - (float)bounds.at.x) * scale,
                                 (arrow.points[i].y - (float)bounds.at.y) * scale};
    }
    Spot *end = &arrow.points[arrow.count - 1];
    Spot tip = *end;
    *end = toward(tip, end[-1], width * 2.2F);
    Spot across = {(tip.y - end->y) * 0.65F, (end->x - tip.x) * 0.65F};
    Spot head[] = {
        tip, {end->x + across.x, end->y + across.y}, {end->x - across.x, end->y - across.y}};
    Image image = image_make(bounds.width * tile, bounds.height * tile);
    shape_stroke(&image, arrow.points, arrow.count, width + 2 * OUTLINE * scale, COLOUR_INK);
    shape_polygon(&image, head, COUNT_OF(head), OUTLINE * scale, COLOUR_INK);
    shape_stroke(&image, arrow.points, arrow.count, width, arrow.colour);
    shape_polygon(&image, head, COUNT_OF(head), 0, arrow.colour);
    return image;
}

static void draw_arrow(Battlefield *field, const AdviceArrow *arrow) {
    Canvas *canvas = ui_canvas(field->ui);
    int tile = field->camera.tile;
    uint64_t key = HASH_FIELDS(hash_text(arrow->colour, "advice"), tile, arrow->is_next);
    Tile least = {INT16_MAX, INT16_MAX};
    Tile most = {0, 0};
    for (int i = 0; i < arrow->count; i++) {
        Spot point = arrow->points[i];
        least = tile_at(min_int(least.x, (int)point.x), min_int(least.y, (int)point.y));
        most = tile_at(max_int(most.x, (int)point.x), max_int(most.y, (int)point.y));
        key = HASH_FIELDS(key, (int)(point.x * (float)tile), (int)(point.y * (float)tile));
    }
    Area bounds = {least, (int16_t)(most.x - least.x + 1), (int16_t)(most.y - least.y + 1)};
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        texture = canvas_adopt(canvas, key, paint_arrow(*arrow, bounds, tile));
    }
    canvas_blit(canvas, texture, camera_area_rect(&field->camera, bounds), (Blit){0});
}

static Area stop_of(const AdvisedStep *step) {
    return area_square(step->path[step->path_length - 1], 1);
}

static void draw_walk(Battlefield *field, const AdvisedStep *step, bool is_next) {
    Tile at = battlefield_battle(field)->pieces[step->plan.piece].at;
    if (step->path_length < 2 || tile_equal(at, stop_of(step).at)) {
        return;
    }
    AdviceArrow arrow = {.count = step->path_length, is_next ? COLOUR_GOLD : COLOUR_TEXT, is_next};
    for (int i = 0; i < arrow.count; i++) {
        arrow.points[i] = middle_of(area_square(step->path[i], 1));
    }
    arrow.points[0] = toward(arrow.points[0], arrow.points[1], CLEARANCE);
    draw_arrow(field, &arrow);
}

static void draw_action(Battlefield *field, const AdvisedStep *step, bool is_next) {
    if (step->target.width == 0 || area_distance(stop_of(step), step->target) == 0) {
        return;
    }
    Spot from = middle_of(stop_of(step));
    Spot to = middle_of(step->target);
    AdviceArrow arrow = {{toward(from, to, CLEARANCE), toward(to, from, CLEARANCE / 2)},
                         2,
                         step->helps ? COLOUR_GOOD : COLOUR_BAD,
                         is_next};
    draw_arrow(field, &arrow);
}

/* In the top left corner of the tile where the squad stops, which a piece leaves free. */
static void draw_number(Battlefield *field, const AdvisedStep *step, int number, bool is_next) {
    Rect tile = ui_to_units(field->ui, camera_area_rect(&field->camera, stop_of(step)));
    Rect badge = {tile.x - 1, tile.y - 1, BADGE_SIZE, BADGE_SIZE};
    if (ui_is_visible(field->ui, badge)) {
        hud_number(field->ui, badge, number, is_next ? COLOUR_GOLD : COLOUR_TEXT);
    }
}

void advice_arrows(Battlefield *field, const Adviser *adviser, int pointed_step) {
    if (adviser->state != ADVISER_READY || adviser->taken == adviser->count) {
        return;
    }
    int next = adviser->taken;
    int end = min_int(adviser->count, next + STEPS_SHOWN_MAX);
    int shown = in_range(pointed_step, next, adviser->count - 1) ? pointed_step : next;
    ui_push_clip(field->ui, field->layout.viewport);
    draw_walk(field, &adviser->steps[shown], shown == next);
    draw_action(field, &adviser->steps[shown], shown == next);
    for (int i = end - 1; i >= next; i--) {
        draw_number(field, &adviser->steps[i], adviser_number(adviser, i), i == next);
    }
    ui_pop_clip(field->ui);
}
