#include "panels/page.h"

#include <math.h>

#include "base/memory.h"

enum { MARGIN = 16, HEADING_HEIGHT = 44, HEADING_GAP = 10, BACK_WIDTH = 124, DIMMING = 150 };

void scene_draw(Ui *ui, const char *name) {
    ui_picture_cover(ui, ui_screen(ui), ui_format(ui, "art/scenes/%s.svg", name));
}

Rect scene_place(const Ui *ui, Rect in_scene) {
    Rect screen = ui_screen(ui);
    double zoom = fmax((double)screen.width / SCENE_WIDTH, (double)screen.height / SCENE_HEIGHT);
    return (Rect){(int)lround(screen.width / 2.0 + (in_scene.x - SCENE_WIDTH / 2.0) * zoom),
                  (int)lround(screen.height / 2.0 + (in_scene.y - SCENE_HEIGHT / 2.0) * zoom),
                  (int)lround(in_scene.width * zoom), (int)lround(in_scene.height * zoom)};
}

Rect page_begin(App *app, const char *scene, const char *title, int width, int height) {
    Ui *ui = app->ui;
    scene_draw(ui, scene);
    ui_fill(ui, ui_screen(ui), pixel_with_alpha(COLOUR_EDGE, DIMMING));
    Rect most = rect_inset(ui_screen(ui), MARGIN, MARGIN);
    Rect room = rect_centred(most, min_int(width, most.width),
                             min_int(height + HEADING_HEIGHT + HEADING_GAP, most.height));
    Rect heading = rect_inset(cut_top(&room, HEADING_HEIGHT, HEADING_GAP), BACK_WIDTH + UI_GAP, 0);
    ui_label(ui, heading, title, style_outlined(style_sized(style_centred(STYLE_TITLE), 32)));
    return room;
}

static void back_button(App *app, Point corner) {
    Ui *ui = app->ui;
    Rect place = {corner.x, corner.y + 4, BACK_WIDTH, HEADING_HEIGHT - 6};
    if (ui_button(ui, ui_format(ui, "%s.back", app_screen_name(app)), place,
                  (Button){.label = tr(ui, "Back"), .icon = "arrow-left", .back = true})) {
        app_pop(app);
    }
}

void page_end(App *app, Rect room) {
    back_button(app, (Point){room.x, room.y - HEADING_GAP - HEADING_HEIGHT});
}

void page_back_in_corner(App *app) {
    back_button(app, (Point){MARGIN, MARGIN});
}
