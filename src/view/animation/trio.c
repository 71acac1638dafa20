#include "view/animation/trio.h"

#include "base/hash.h"
#include "paint/noise.h"

#define RUSH_SHARE 0.09F
#define RETURN_START 0.82F

/* In a close-up's tiles. */
#define PANEL_WIDTH 2.25F
#define PANEL_SLANT 0.8F
#define PANEL_FIGURE 2.3F

static float part(float progress, float from, float to) {
    return clamp_float((progress - from) / (to - from), 0, 1);
}

float trio_spread(float progress) {
    return smooth_step(part(progress, 0, TRIO_STEPPED_OUT)) *
           (1 - smooth_step(part(progress, 0.9F, 1)));
}

float trio_rush(float progress, int order) {
    float start = trio_arrival(order) - RUSH_SHARE;
    float out = part(progress, start, trio_arrival(order));
    float drawn_back = 0.12F * smooth_step(part(progress, TRIO_STEPPED_OUT, start));
    return mix_float(-drawn_back, 1, out * out) *
           (1 - smooth_step(part(progress, RETURN_START, 1)));
}

Attitude trio_attitude(float progress, int order) {
    return progress > trio_arrival(order) - RUSH_SHARE && progress < 0.92F ? ATTITUDE_STRIKE
                                                                           : ATTITUDE_CHEER;
}

static Pixel member_colour(const Rules *rules, const Member *member) {
    return pixel_with_alpha(rules->elements[member->elements[0]].colour, 255);
}

/* From the lead's place to the member's, in tiles. The reserves flank the lead. */
static Spot offset_of(Spot way, float progress, int order) {
    float aside = order == SQUAD_SIZE - 1 ? 0 : (order ? 0.85F : -0.85F) * trio_spread(progress);
    Spot across = fabsf(way.x) > fabsf(way.y) ? (Spot){0, 1} : (Spot){1, 0};
    /* They close in on the foe from the sides. */
    float rush = trio_rush(progress, order);
    aside *= 1 - 0.3F * rush;
    float ahead =
        order == SQUAD_SIZE - 1 ? 0.4F * rush : 0.95F * rush - 0.3F * trio_spread(progress);
    return (Spot){across.x * aside + way.x * ahead, across.y * aside + way.y * ahead};
}

void trio_draw(const DrawContext *draw, const Rules *rules, const Piece *piece,
               const Motion *motion, Pose pose, float progress) {
    static const int back_to_front[SQUAD_SIZE] = {0, 2, 1};
    Canvas *canvas = ui_canvas(draw->ui);
    if (progress < TRIO_STRIKE) {
        canvas_fill(canvas, draw->camera->viewport, pixel_with_alpha(COLOUR_EDGE, 110));
    }
    for (int i = 0; i < SQUAD_SIZE; i++) {
        int order = back_to_front[i];
        if (!trio_takes_part(&piece->squad, order)) {
            continue;
        }
        int slot = trio_slot(&piece->squad, order);
        Figure figure = figure_of_member(rules, &piece->squad.members[slot], piece->team);
        figure.faces_left =
            pose.facing == FACING_USUAL ? figure.faces_left : pose.facing == FACING_LEFT;
        figure.attitude = trio_attitude(progress, order);
        figure.selected = true;
        Rect body = piece_body_rect(draw->camera, piece,
                                    (Pose){.lean = offset_of(motion->way, progress, order)});
        int size = body.width * 5 / 4;
        float spread = trio_spread(progress);
        int side =
            (int)mix_float(slot == piece->squad.lead ? (float)body.width : 1, (float)size, spread);
        figure_draw_stretched(
            canvas, draw->art, figure, size,
            (Rect){rect_centre(body).x - side / 2, rect_bottom(body) - side, side, side});
    }
}

/* A slanting stripe, brightest behind the fighter's chest, with streaks along it. */
static Image paint_panel(Pixel colour, int tile, int height) {
    float slant = PANEL_SLANT * (float)tile;
    float width = PANEL_WIDTH * (float)tile;
    float rim = (float)tile / 30;
    Image image = image_make((int)(width + slant) + 1, height);
    Pixel dark = pixel_mix(colour, COLOUR_EDGE, 150);
    Pixel light = pixel_mix(colour, 0xffffffff, 70);
    for (int y = 0; y < height; y++) {
        float down = (float)y / (float)height;
        float left = slant * (1 - down);
        int glow = (int)(256 * clamp_float(1.15F - fabsf(down - 0.5F) * 2.2F, 0, 1));
        for (int x = (int)left; x < min_int((int)(left + width) + 1, image.width); x++) {
            float across = (float)x + 0.5F - left;
            float depth = fminf(across, width - across);
            bool streak = noise_hash((int)(across / rim / 2), 0, colour) % 4 == 0;
            Pixel fill = pixel_mix(dark, streak ? light : colour, glow);
            image_row(&image, y)[x] = pixel_with_alpha(
                pixel_mix(COLOUR_TEXT, fill, (int)(256 * shape_coverage(depth - rim))),
                (int)(255 * shape_coverage(depth)));
        }
    }
    return image;
}

static void draw_panel(const DrawContext *draw, Figure figure, Pixel colour, Point middle,
                       float drift) {
    Canvas *canvas = ui_canvas(draw->ui);
    int tile = draw->camera->tile;
    int height = draw->camera->viewport.height;
    uint64_t key =
        hash_mix(hash_text(colour, "trio panel"), (uint64_t)tile << 32 | (uint64_t)height);
    const Texture *panel = canvas_find(canvas, key);
    panel = panel ? panel : canvas_adopt(canvas, key, paint_panel(colour, tile, height));
    canvas_draw(canvas, panel, middle.x - panel->width / 2, middle.y - height / 2);
    int size = (int)(PANEL_FIGURE * (float)tile);
    figure_draw_stretched(canvas, draw->art, figure, size,
                          (Rect){middle.x - size / 2 + (int)(drift * (float)tile),
                                 middle.y - size * 9 / 16, size, size});
}

static void draw_line(Ui *ui, Lettering lettering, const char *text, Rect room) {
    int width = font_width(ui_fonts(ui), lettering.font, text);
    lettering.font.size =
        max_int(1, lettering.font.size * min_int(width, room.width) / max_int(width, 1));
    const Texture *texture = font_texture(ui_fonts(ui), ui_canvas(ui), lettering, text);
    if (texture) {
        Rect at = rect_centred(room, texture->width, texture->height);
        canvas_draw(ui_canvas(ui), texture, at.x, at.y);
    }
}

static void draw_title(const DrawContext *draw, const char *name, float opened) {
    Ui *ui = draw->ui;
    Canvas *canvas = ui_canvas(ui);
    int tile = draw->camera->tile;
    Rect view = draw->camera->viewport;
    Rect ribbon = {view.x, rect_bottom(view) - tile * 11 / 10, view.width, tile * 9 / 10};
    Rect open = rect_centred(ribbon, (int)(opened * (float)ribbon.width), ribbon.height);
    canvas_fill(canvas, open, COLOUR_GOLD);
    canvas_fill(canvas, rect_inset(open, 0, tile / 40 + 1), COLOUR_EDGE);
    canvas_push_clip(canvas, open);
    ribbon = rect_inset(ribbon, tile / 4, tile / 14);
    draw_line(ui, (Lettering){.font = {FACE_LABEL, tile / 5}, .colour = COLOUR_TEXT},
              tr(ui, "TERCET"), cut_top(&ribbon, tile / 4, 0));
    draw_line(ui, (Lettering){.font = {FACE_NAME, tile / 2}, .colour = COLOUR_GOLD}, name, ribbon);
    canvas_pop_clip(canvas);
}

void trio_draw_cut_in(const DrawContext *draw, const Rules *rules, const Piece *piece, int tercet,
                      bool faces_left, float progress) {
    /* The lead is in the middle, and comes last. */
    static const float columns[SQUAD_SIZE] = {-1, 1, 0};
    Rect view = draw->camera->viewport;
    float tile = (float)draw->camera->tile;
    bool still = ui_settings(draw->ui)->reduced_motion;
    float leaving = still ? 0 : powf(part(progress, 0.88F, 1), 2);
    canvas_fill(ui_canvas(draw->ui), view, pixel_with_alpha(COLOUR_EDGE, 190));
    for (int order = 0; order < SQUAD_SIZE; order++) {
        const Member *member = &piece->squad.members[trio_slot(&piece->squad, order)];
        float start = 0.14F * (float)order;
        float coming = still ? 0 : powf(1 - part(progress, start, start + 0.16F), 3);
        if (coming >= 1 || !trio_takes_part(&piece->squad, order)) {
            continue;
        }
        Figure figure = figure_of_member(rules, member, piece->team);
        figure.faces_left = faces_left;
        figure.attitude = order == SQUAD_SIZE - 1 ? ATTITUDE_STRIKE : ATTITUDE_CHEER;
        /* It slides along its slant, up or down. */
        float away = (coming - leaving) * (order == SQUAD_SIZE - 1 ? 1.0F : -1.0F);
        Point middle = {
            rect_centre(view).x +
                (int)((columns[order] * (PANEL_WIDTH + 0.06F) - away * PANEL_SLANT) * tile),
            rect_centre(view).y + (int)(away * (float)view.height)};
        draw_panel(draw, figure, member_colour(rules, member), middle,
                   still ? 0 : (progress - 0.5F) * (faces_left ? -0.16F : 0.16F));
    }
    draw_title(draw, tr(draw->ui, rules->tercets[tercet].label.name),
               still ? 1 : part(progress, 0.1F, 0.3F) - leaving);
}
