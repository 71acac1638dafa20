/* Bars that show a share: health, experience, a slider's value. */
#include "ui/draw.h"

#include "base/hash.h"
#include "ui/skin.h"

enum { BAR_EDGE = 2, HATCH_PITCH = 6 };

static void draw_hatching(Ui *ui, Rect rect) {
    Canvas *canvas = ui_canvas(ui);
    Rect area = ui_to_pixels(ui, rect);
    int pitch = max_int(4, ui_px(ui, HATCH_PITCH));
    uint64_t key = hash_mix(hash_text((uint64_t)pitch, "hatching"), (uint64_t)area.height);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        Image image = image_make(pitch * 8, max_int(area.height, 1));
        for (int y = 0; y < image.height; y++) {
            for (int x = 0; x < image.width; x++) {
                image_row(&image, y)[x] = (x + y) % pitch < pitch / 2 ? 0xffff7a3aU : COLOUR_TEXT;
            }
        }
        texture = canvas_adopt(canvas, key, image);
    }
    canvas_push_clip(canvas, area);
    for (int x = area.x; x < rect_right(area); x += texture->width) {
        canvas_draw(canvas, texture, x, area.y);
    }
    canvas_pop_clip(canvas);
}

static Pixel health_colour(int value, int max) {
    if (value * 2 > max) {
        return COLOUR_GOOD;
    }
    return value * 4 > max ? COLOUR_GOLD : COLOUR_BAD;
}

/* Any value above 0 is at least 2 pixels long. */
static int bar_length(Rect track, int value, int max) {
    return value <= 0 ? 0 : max_int(2, (int)((int64_t)track.width * min_int(value, max) / max));
}

void ui_bar(Ui *ui, Rect rect, Bar bar) {
    static const Skin trough = {{
        {.radius = 5, .upper = COLOUR_EDGE},
        {.inset = 1.5F, .radius = 3.5F, .upper = 0xff2a2346U, .lower = 0xff3c3460U},
    }};
    skin_draw(ui, rect, &trough);
    int edge = rect.height < 10 ? 1 : BAR_EDGE;
    Rect track = rect_inset(rect, edge, edge);
    int max = max_int(bar.max, 1);
    int full = bar_length(track, bar.value, max);
    int kept = bar_length(track, bar.value - max_int(bar.loss, 0), max);
    Pixel colour = bar.colour ? bar.colour : health_colour(bar.value, max);
    Skin filling = {{
        {.radius = 3, .upper = colour, .lower = pixel_mix(colour, COLOUR_INK, 40)},
        {.inset = 1, .bottom = (float)track.height / 2, .radius = 2, .upper = 0x58ffffffU},
    }};
    skin_draw(ui, (Rect){track.x, track.y, full, track.height}, &filling);
    if (kept < full) {
        draw_hatching(ui, (Rect){track.x + kept, track.y, full - kept, track.height});
    }
}
