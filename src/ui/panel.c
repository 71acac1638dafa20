/* Panels and plain shapes. */
#include "ui/draw.h"

#include "ui/skin.h"

enum {
    CORNER_DIAMOND = 12,
    TITLE_HEIGHT = 34,
    WELL_RADIUS = 7,
    BACKDROP_BANDS = 48,
};

static const Skin panel_skin = {{
    {.top = 4, .bottom = -4, .radius = 11, .upper = 0x66100a1cU},
    {.radius = 10, .upper = COLOUR_EDGE},
    {.inset = 2, .radius = 8, .upper = 0xffe2b45eU, .lower = 0xffa87a38U},
    {.inset = 3.5F, .radius = 6.5F, .upper = COLOUR_PANEL_TOP, .lower = COLOUR_PANEL_BOTTOM},
}};

void ui_fill(Ui *ui, Rect rect, Pixel colour) {
    canvas_fill(ui_canvas(ui), ui_to_pixels(ui, rect), colour);
}

void ui_rounded(Ui *ui, Rect rect, int radius, Pixel colour) {
    skin_draw(ui, rect, &(Skin){{{.radius = (float)radius, .upper = colour}}});
}

void ui_rounded_outline(Ui *ui, Rect rect, int radius, int thickness, Pixel colour) {
    SkinLayer outline = {.radius = (float)radius, .thickness = (float)thickness, .upper = colour};
    skin_draw(ui, rect, &(Skin){{outline}});
}

void ui_diamond(Ui *ui, Rect rect, Pixel colour) {
    ui_svg(ui, rect,
           ui_format(ui,
                     "<svg viewBox='0 0 24 24'><path d='M12 1.8 22.2 12 12 22.2 1.8 12z' "
                     "fill='#%06x' fill-opacity='%d.%02d' stroke='#140e20' stroke-width='2.4' "
                     "stroke-linejoin='round'/></svg>",
                     colour & 0xffffffU, pixel_alpha(colour) / 255,
                     pixel_alpha(colour) * 100 / 255 % 100));
}

static void draw_corners(Ui *ui, Rect rect) {
    Rect outer = rect_inset(rect, -1, -1);
    for (int corner = 0; corner < 4; corner++) {
        int x = corner & 1 ? rect_right(outer) - CORNER_DIAMOND : outer.x;
        int y = corner & 2 ? rect_bottom(outer) - CORNER_DIAMOND : outer.y;
        ui_diamond(ui, (Rect){x, y, CORNER_DIAMOND, CORNER_DIAMOND}, COLOUR_GOLD);
    }
}

void ui_plate(Ui *ui, Rect rect) {
    ui_block(ui, rect);
    skin_draw(ui, rect, &panel_skin);
}

Rect ui_panel(Ui *ui, Rect rect) {
    ui_plate(ui, rect);
    draw_corners(ui, rect);
    return rect_inset(rect, UI_PADDING, UI_PADDING);
}

Rect ui_titled_panel(Ui *ui, Rect rect, const char *title, Pixel colour) {
    ui_plate(ui, rect);
    Rect band = {rect.x, rect.y, rect.width, TITLE_HEIGHT};
    Pixel shaded = pixel_mix(colour, COLOUR_EDGE, 50);
    ui_push_clip(ui, band);
    SkinLayer background = {
        .inset = 3.5F, .bottom = -12, .radius = 6.5F, .upper = colour, .lower = shaded};
    skin_draw(ui, band, &(Skin){{background}});
    ui_pop_clip(ui);
    draw_corners(ui, rect);
    ui_label(ui, rect_moved(rect_inset(band, UI_PADDING, 2), 0, 2), title,
             STYLE(FACE_NAME, 18, COLOUR_TEXT, ALIGN_CENTRE));
    Rect inside = rect_inset(rect, UI_PADDING, UI_PADDING);
    cut_top(&inside, TITLE_HEIGHT - UI_PADDING, UI_GAP + 2);
    return inside;
}

void ui_well(Ui *ui, Rect rect) {
    ui_rounded(ui, rect, WELL_RADIUS, COLOUR_WELL);
}

void ui_backdrop(Ui *ui) {
    Canvas *canvas = ui_canvas(ui);
    for (int band = 0; band < BACKDROP_BANDS; band++) {
        canvas_fill(canvas, rect_row(canvas_bounds(canvas), band, BACKDROP_BANDS, 0),
                    pixel_mix(0xff2c2650U, 0xff141026U, band * 256 / BACKDROP_BANDS));
    }
}

void ui_rule(Ui *ui, Rect rect) {
    Rect line = ui_to_pixels(ui, (Rect){rect.x, rect_centre(rect).y, rect.width, 1});
    line.height = max_int(1, ui_px(ui, 1));
    canvas_fill(ui_canvas(ui), line, pixel_with_alpha(COLOUR_BRASS, 120));
}
