/* The cursor, the target badge and the callout, which pieces.h declares. */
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

void brackets_draw(const DrawContext *draw, Rect rect, Pixel colour) {
    Canvas *canvas = ui_canvas(draw->ui);
    int size = max_int(8, camera_units(draw->camera, 22));
    rect = rect_inset(rect, -size / 6, -size / 6);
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

static void paint_bubble_layer(Image *image, float tail, float inset, Pixel colour) {
    float width = (float)image->width;
    float height = (float)image->height - tail;
    const Spot tip[] = {{width / 2 - tail * 1.6F, height - tail * 0.8F},
                        {width / 2 + tail * 1.6F, height - tail * 0.8F},
                        {width / 2, height + tail}};
    shape_box(image, (Spot){inset, inset}, width - 2 * inset, height - 2 * inset, tail - inset,
              colour);
    shape_polygon(image, tip, COUNT_OF(tip), -inset, colour);
}

static Image paint_bubble(int width, int height, int tail) {
    Image image = image_make(width, height + tail);
    paint_bubble_layer(&image, (float)tail, 0, COLOUR_INK);
    paint_bubble_layer(&image, (float)tail, (float)tail * 0.26F, COLOUR_GOLD);
    return image;
}

static Image paint_callout(Ui *ui, const char *text) {
    Lettering lettering = {.font = {FACE_LABEL, ui_px(ui, 13)}, .colour = COLOUR_INK};
    Image words = font_paint(ui_fonts(ui), lettering, text);
    int padding = ui_px(ui, 4);
    Image image = paint_bubble(words.width + 4 * padding, words.height + 2 * padding, ui_px(ui, 7));
    image_draw(&image, &words, 2 * padding, padding, 255);
    image_free(&words);
    return image;
}

void callout_draw(const DrawContext *draw, Area area, const char *text, bool low) {
    Canvas *canvas = ui_canvas(draw->ui);
    uint64_t key = hash_text(hash_text(ui_px(draw->ui, 100), "callout"), text);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        texture = canvas_adopt(canvas, key, paint_callout(draw->ui, text));
    }
    Rect rect = camera_area_rect(draw->camera, area);
    canvas_push_clip(canvas, draw->camera->viewport);
    canvas_draw(canvas, texture, rect_centre(rect).x - texture->width / 2,
                low ? rect.y : rect.y - camera_units(draw->camera, 14) - texture->height);
    canvas_pop_clip(canvas);
}

void sights_draw(const DrawContext *draw, Area area) {
    Canvas *canvas = ui_canvas(draw->ui);
    int size = max_int(12, camera_units(draw->camera, 28));
    int tail = size / 4;
    uint64_t key = hash_text((uint64_t)size, "sights");
    const Texture *bubble = canvas_find(canvas, key);
    if (!bubble) {
        bubble = canvas_adopt(canvas, key, paint_bubble(size, size, tail));
    }
    Rect rect = camera_area_rect(draw->camera, area);
    Point at = {rect_right(rect) - size * 2 / 3, rect.y - size / 3};
    canvas_push_clip(canvas, draw->camera->viewport);
    canvas_draw(canvas, bubble, at.x, at.y);
    canvas_draw(canvas, badge_texture(draw, "icons", "swords", size - tail), at.x + tail / 2,
                at.y + tail / 2);
    canvas_pop_clip(canvas);
}
