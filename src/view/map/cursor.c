/* The cursor, which pieces.h declares. */
#include "view/map/badges.h"

#include "base/hash.h"

static Image paint_bracket(int size, int corner, Pixel colour) {
    float side = (float)size;
    Spot points[] = {{0.2F, 0.8F}, {0.2F, 0.36F}, {0.25F, 0.25F}, {0.36F, 0.2F}, {0.8F, 0.2F}};
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = (Spot){(corner & 1 ? 1 - points[i].x : points[i].x) * side,
                           (corner & 2 ? 1 - points[i].y : points[i].y) * side};
    }
    Image image = image_make(size, size);
    shape_stroke(&image, points, COUNT_OF(points), side * 0.33F, COLOUR_INK);
    shape_stroke(&image, points, COUNT_OF(points), side * 0.18F, colour);
    return image;
}

static void brackets_draw(const DrawContext *draw, Rect rect, Pixel colour) {
    Canvas *canvas = ui_canvas(draw->ui);
    int size = max_int(8, camera_units(draw->camera, 18));
    rect = rect_inset(rect, -size / 4, -size / 4);
    canvas_push_clip(canvas, draw->camera->viewport);
    for (int corner = 0; corner < 4; corner++) {
        uint64_t key = hash_mix(hash_mix(hash_text(colour, "bracket"), corner), size);
        const Texture *texture = canvas_find(canvas, key);
        if (!texture) {
            texture = canvas_adopt(canvas, key, paint_bracket(size, corner, colour));
        }
        canvas_draw(canvas, texture, corner & 1 ? rect_right(rect) - size : rect.x,
                    corner & 2 ? rect_bottom(rect) - size : rect.y);
    }
    canvas_pop_clip(canvas);
}

void cursor_draw(const DrawContext *draw, Area area, Pixel colour) {
    if (area.width > 0) {
        brackets_draw(draw, camera_area_rect(draw->camera, area), colour);
    }
}
