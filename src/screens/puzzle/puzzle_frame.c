#include "screens/puzzle/puzzle_frame.h"

#include "panels/hud.h"

#define COLOUR_SHADE 0xa0140e20U

enum { BAND_HEIGHT = 48, BAND_INSET = 6, BAND_ICON = 36 };

Rect puzzle_frame_draw(Ui *ui, PuzzleFrame puzzle) {
    ui_fill(ui, ui_screen(ui), COLOUR_SHADE);
    Rect frame = rect_centred(ui_screen(ui), PUZZLE_FRAME_WIDTH + 2 * UI_PADDING,
                              PUZZLE_FRAME_HEIGHT + BAND_HEIGHT + 2 * UI_PADDING);
    Rect inside = ui_panel(ui, frame);
    Rect band = {frame.x + BAND_INSET, frame.y + BAND_INSET, frame.width - 2 * BAND_INSET,
                 BAND_HEIGHT};
    ui_rounded(ui, band, BAND_INSET, puzzle.colour);
    band = rect_inset(band, UI_PADDING, 0);
    ui_icon(ui, cut_left(&band, BAND_ICON, UI_GAP), puzzle.icon);
    TextStyle title = style_coloured(style_sized(STYLE_TITLE, 24), COLOUR_TEXT);
    cut_left(&band, ui_label(ui, band, puzzle.title, title), 2 * UI_PADDING);
    if (puzzle.ends_undo) {
        Rect room = cut_left(&band, band.width / 2, UI_GAP);
        hud_undo_warning(ui, rect_inset(room, 0, UI_GAP));
    }
    ui_label(ui, band, puzzle.status, style_coloured(STYLE_NUMBER, COLOUR_GOLD));
    return rect_centred(cut_bottom(&inside, PUZZLE_FRAME_HEIGHT, 0), PUZZLE_FRAME_WIDTH,
                        PUZZLE_FRAME_HEIGHT);
}

bool puzzle_frame_result(Ui *ui, Rect rect, const PuzzleResult *outcome) {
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
