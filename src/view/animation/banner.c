#include "view/animation/banner.h"

#include "base/hash.h"
#include "view/art/art.h"

/* In units. */
enum { HEIGHT = 88, TITLE_SIZE = 36, NOTE_SIZE = 15 };

/* Brightest in the middle, with slanting stripes toward the ends. */
static Image paint_cloth(int team, int width, int height) {
    Pixel dark = pixel_mix(team_colour(team, SHADE_DARK), COLOUR_EDGE, 110);
    Pixel bright = team_colour(team, SHADE_MIDDLE);
    Image image = image_make(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int out = abs(2 * x - width) * 256 / width;
            int stripe = (abs(2 * x - width) + abs(2 * y - height)) / height % 2;
            image_row(&image, y)[x] =
                pixel_mix(bright, dark, min_int(256, 40 + out * 3 / 4 + stripe * out / 7));
        }
    }
    return image;
}

static void draw_cloth(Canvas *canvas, int team, Rect rect) {
    uint64_t key = hash_mix(hash_mix(hash_text(team, "banner"), rect.width), rect.height);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        texture = canvas_adopt(canvas, key, paint_cloth(team, rect.width, rect.height));
    }
    canvas_draw(canvas, texture, rect.x, rect.y);
}

static void draw_line(Ui *ui, Lettering lettering, const char *text, Point middle) {
    const Texture *texture = font_texture(ui_fonts(ui), ui_canvas(ui), lettering, text);
    if (texture) {
        canvas_draw(ui_canvas(ui), texture, middle.x - texture->width / 2,
                    middle.y - texture->height / 2);
    }
}

void banner_draw(const Banner *banner, Ui *ui, const Camera *camera, float progress) {
    Canvas *canvas = ui_canvas(ui);
    bool still = ui_settings(ui)->reduced_motion;
    float coming = still ? 0 : powf(clamp_float(1 - progress / 0.22F, 0, 1), 3);
    float going = still ? 0 : powf(clamp_float((progress - 0.8F) / 0.2F, 0, 1), 2);
    int height = ui_px(ui, HEIGHT);
    Rect open = {camera->viewport.x, camera->clear.y + camera->clear.height * 3 / 10 - height / 2,
                 camera->viewport.width, height};
    Rect band = rect_inset(open, 0, (int)((coming + going) * (float)height / 2));
    canvas_fill(canvas, band, COLOUR_EDGE);
    canvas_fill(canvas, rect_inset(band, 0, ui_px(ui, 2)), COLOUR_GOLD);
    canvas_fill(canvas, rect_inset(band, 0, ui_px(ui, 4)), COLOUR_EDGE);
    canvas_push_clip(canvas, rect_inset(band, 0, ui_px(ui, 5)));
    draw_cloth(canvas, banner->team, open);
    Point middle = rect_centre(open);
    int sweep = (int)((going - coming) * (float)band.width / 2);
    draw_line(
        ui, (Lettering){{FACE_NAME, ui_px(ui, TITLE_SIZE)}, COLOUR_TEXT, ui_px(ui, 3), COLOUR_INK},
        banner->title, (Point){middle.x + sweep, middle.y - ui_px(ui, 11)});
    draw_line(
        ui, (Lettering){{FACE_LABEL, ui_px(ui, NOTE_SIZE)}, COLOUR_GOLD, ui_px(ui, 2), COLOUR_INK},
        banner->note, (Point){middle.x - sweep, middle.y + ui_px(ui, 24)});
    canvas_pop_clip(canvas);
}
