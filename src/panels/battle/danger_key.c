/* The key to the danger zone's hatching, shown while the zone is. */
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/art/swatch.h"

enum { HEADING_HEIGHT = 18, SWATCH_SIZE = 28 };

void danger_key(Battlefield *field, Rect *column, const Member *victim) {
    static const struct {
        OverlayKind kind;
        const char *words;
    } grades[] = {
        {OVERLAY_DANGER, N_("Some HP")},
        {OVERLAY_HEAVY_DANGER, N_("Half")},
        {OVERLAY_DEADLY_DANGER, N_("All")},
    };
    Ui *ui = field->ui;
    int height = HEADING_HEIGHT + SWATCH_SIZE + 2 * PANEL_PADDING;
    if (height > column->height) {
        return;
    }
    Rect room = sidebar_panel(ui, column, sidebar_stretched(column->height, height));
    room = rect_centred(room, room.width - 2 * HUD_GAP, HEADING_HEIGHT + SWATCH_SIZE);
    const char *name = hud_member_name(ui, battlefield_rules(field), victim);
    ui_label_cut(ui, cut_top(&room, HEADING_HEIGHT, 0),
                 tr(ui, "Next turn, {name} could lose:", ARGS(TEXT_ARG("name", name))),
                 STYLE_CAPTION);
    for (int i = 0; i < COUNT_OF(grades); i++) {
        Rect cell = rect_column(room, i, COUNT_OF(grades), HUD_GAP);
        swatch_draw_marked(ui, field->app->art, cut_left(&cell, SWATCH_SIZE, HUD_GAP),
                           grades[i].kind);
        ui_label(ui, cell, tr(ui, grades[i].words), style_sized(STYLE_LABEL, 11));
    }
}
