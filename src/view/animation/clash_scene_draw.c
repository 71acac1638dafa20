/* A clash scene's band across the board: its frame, its close-up, and a plate for each side. */
#include "view/animation/clash_scene.h"

#include "base/clock.h"
#include "ui/draw.h"
#include "view/animation/backdrop.h"

#define PREPARING_SECONDS 0.004 /* in each frame */

/* In a close-up's tiles. */
#define BAND_WIDTH 7.6F
#define BAND_HEIGHT 4.8F /* with room for two tags over a boss */
#define BELOW_GROUND 1.1F
#define PLATE_OFFSET 1.9F /* of its middle from the scene's */

/* In units. */
enum { PLATE_WIDTH = 380, PLATE_HEIGHT = 60, PLATE_MARGIN = 8, FRAME = 5, ICON = 22 };

static const Terrain *terrain_of(const ClashScene *scene, int side) {
    int terrain = scene->terrains[side];
    return terrain == TERRAIN_VOID ? NULL : &scene->scenario->rules->terrain[terrain];
}

static const char *ground_caption(Ui *ui, const Terrain *terrain) {
    const char *name = tr(ui, terrain->label.name);
    return terrain->cover == 0
               ? name
               : tr(ui, "{terrain}, {percent}% cover",
                    ARGS(TEXT_ARG("terrain", name), INT_ARG("percent", terrain->cover)));
}

static void draw_plate(const ClashScene *scene, Ui *ui, Rect rect, int side) {
    const Rules *rules = scene->scenario->rules;
    const Piece *piece = &scene->close_up.sides[side];
    const Member *lead = squad_lead(&piece->squad);
    ui_rounded(ui, rect, 10, COLOUR_PANEL_BOTTOM);
    ui_rounded_outline(ui, rect, 10, 2, team_colour(piece->team, SHADE_MIDDLE));
    rect = rect_inset(rect, 12, 5);
    Rect line = cut_top(&rect, 27, 0);
    for (int i = 0; i < ELEMENT_SLOTS && piece->squad.stance.elements[i] != NONE; i++) {
        const char *element = rules_id(rules, SECTION_ELEMENTS, piece->squad.stance.elements[i]);
        ui_icon(ui, cut_left(&line, ICON, 4), ui_format(ui, "element-%s", element));
    }
    if (terrain_of(scene, side)) {
        ui_label(ui, cut_right(&line, line.width / 2, UI_GAP),
                 ground_caption(ui, terrain_of(scene, side)),
                 style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    }
    ui_label(ui, line, tr(ui, member_fighter(rules, lead)->label.name),
             style_sized(STYLE_NAME, 19));
    int hp = close_up_hp(&scene->close_up, side, piece->squad.lead);
    ui_label(ui, cut_right(&rect, 100, UI_GAP), ui_format(ui, "%d / %d", hp, lead->stats[STAT_HP]),
             STYLE_NUMBER);
    ui_bar(ui, rect_centred(rect, rect.width, 14),
           (Bar){.value = hp, .max = lead->stats[STAT_HP], .loss = hp - lead->hp});
}

static void draw_plates(const ClashScene *scene, Ui *ui, const Camera *camera) {
    Rect band = ui_to_units(ui, camera->viewport);
    int offset = (int)(PLATE_OFFSET * (float)camera->tile / ui_scale(ui));
    for (int side = 0; side < 2; side++) {
        Rect plate = {rect_centre(band).x + (side ? offset : -offset) - PLATE_WIDTH / 2,
                      rect_bottom(band) - PLATE_MARGIN - PLATE_HEIGHT, PLATE_WIDTH, PLATE_HEIGHT};
        draw_plate(scene, ui, plate, side);
    }
}

/* As wide as the board's viewport, and as large as fits in it. */
static Camera camera_over(const Camera *board) {
    Rect room = board->viewport;
    float tile = fminf((float)room.width / BAND_WIDTH, (float)room.height / BAND_HEIGHT);
    Rect band = rect_centred(room, room.width, (int)(tile * BAND_HEIGHT));
    Point ground = {rect_centre(band).x, rect_bottom(band) - (int)(tile * BELOW_GROUND)};
    return close_up_camera(band, ground, max_int((int)tile, 1));
}

static const Texture *sky_of(const ClashScene *scene, const DrawContext *draw) {
    return backdrop_sky(ui_canvas(draw->ui), draw->art, draw->camera, scene->scenario->setting);
}

static const Texture *ground_of(const ClashScene *scene, const DrawContext *draw, int side) {
    const Terrain *terrain = terrain_of(scene, side);
    return backdrop_ground(ui_canvas(draw->ui), draw->art, draw->camera, scene->scenario->setting,
                           terrain ? terrain->art : "");
}

/* Painting all of a scene's pictures at once would drop several frames, so each frame paints a few.
 */
static void prepare(const ClashScene *scene, const DrawContext *draw) {
    double deadline = clock_seconds() + PREPARING_SECONDS;
    sky_of(scene, draw);
    for (int side = 0; side < 2 && clock_seconds() < deadline; side++) {
        ground_of(scene, draw, side);
    }
    for (int i = 0; clock_seconds() < deadline && close_up_prepare(&scene->close_up, draw, i);
         i++) {
    }
}

static void draw_band(const ClashScene *scene, const DrawContext *draw, Rect open) {
    Canvas *canvas = ui_canvas(draw->ui);
    Rect view = draw->camera->viewport;
    canvas_push_clip(canvas, open);
    canvas_draw(canvas, sky_of(scene, draw), view.x, view.y);
    for (int side = 0; side < 2; side++) {
        Point place = backdrop_ground_place(draw->camera, side);
        canvas_draw(canvas, ground_of(scene, draw, side), place.x, place.y);
    }
    draw_plates(scene, draw->ui, draw->camera);
    close_up_draw(&scene->close_up, draw);
    canvas_pop_clip(canvas);
}

void clash_scene_draw(const ClashScene *scene, const DrawContext *board) {
    Ui *ui = board->ui;
    Canvas *canvas = ui_canvas(ui);
    Camera camera = camera_over(board->camera);
    DrawContext draw = {.ui = ui, .art = board->art, .camera = &camera};
    float led_in = fminf((float)(scene->close_up.show.now / SCENE_LEAD_IN), 1);
    float opening = clash_scene_opening(scene);
    if (ui_settings(ui)->reduced_motion) {
        opening = led_in = truncf(led_in);
    }
    Rect view = camera.viewport;
    Rect open =
        rect_centred(view, (int)(led_in * (float)view.width), (int)(opening * (float)view.height));
    if (scene->closes == 0) {
        prepare(scene, &draw);
    }
    canvas_push_clip(canvas, board->camera->viewport);
    canvas_fill(canvas, board->camera->viewport, pixel_with_alpha(COLOUR_EDGE, 150));
    canvas_fill(canvas, rect_inset(open, 0, -ui_px(ui, FRAME)), COLOUR_EDGE);
    canvas_fill(canvas, rect_inset(open, 0, -ui_px(ui, FRAME) / 2), COLOUR_GOLD);
    if (open.height > 0) {
        draw_band(scene, &draw, open);
    }
    canvas_pop_clip(canvas);
}
