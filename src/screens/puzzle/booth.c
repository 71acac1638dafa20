#include "screens/puzzle/booth.h"

#define COLOUR_SHADE 0xa0140e20U

enum { BAND_HEIGHT = 48, BAND_INSET = 6, BAND_ICON = 36 };

Rect booth_draw(Ui *ui, Booth booth) {
    ui_fill(ui, ui_screen(ui), COLOUR_SHADE);
    Rect frame = rect_centred(ui_screen(ui), BOOTH_WIDTH + 2 * UI_PADDING,
                              BOOTH_HEIGHT + BAND_HEIGHT + 2 * UI_PADDING);
    Rect inside = ui_panel(ui, frame);
    Rect band = {frame.x + BAND_INSET, frame.y + BAND_INSET, frame.width - 2 * BAND_INSET,
                 BAND_HEIGHT};
    ui_rounded(ui, band, BAND_INSET, booth.colour);
    band = rect_inset(band, UI_PADDING, 0);
    ui_icon(ui, cut_left(&band, BAND_ICON, UI_GAP), booth.icon);
    TextStyle title = style_coloured(style_sized(STYLE_TITLE, 24), COLOUR_TEXT);
    ui_label(ui, cut_left(&band, band.width / 3, UI_GAP), booth.title, title);
    if (booth.status) {
        ui_label(ui, band, booth.status, style_coloured(STYLE_NUMBER, COLOUR_GOLD));
    }
    return rect_centred(cut_bottom(&inside, BOOTH_HEIGHT, 0), BOOTH_WIDTH, BOOTH_HEIGHT);
}

bool booth_outcome(Ui *ui, Rect rect, const Outcome *outcome) {
    Rect inside = ui_panel(ui, rect);
    TextStyle heading = style_coloured(STYLE_TITLE, outcome->good ? COLOUR_GOLD : COLOUR_TEXT);
    ui_label(ui, cut_top(&inside, 44, 4), outcome->heading, style_centred(heading));
    Rect button = rect_centred(cut_bottom(&inside, 50, UI_GAP), 240, 50);
    ui_prose(ui, inside, outcome->text, style_centred(style_sized(STYLE_PROSE, 16)));
    if (!ui_has_focus(ui, "puzzle.continue")) {
        ui_focus(ui, "puzzle.continue");
    }
    return ui_button(ui, "puzzle.continue", button,
                     (Button){.label = outcome->button, .gold = true, .back = true});
}
