/* The frame of a card, whatever it offers. */
#include "screens/expedition/offer_card.h"

enum { BAND_HEIGHT = 30, LIFT = 6, DEALT_FROM = 36, GLOW = 5 };

static const double DEAL_SECONDS = 0.3;
static const double DEAL_DELAY = 0.06;

static Rect card_place(const RunView *view, const Deal *deal, int index) {
    int columns = min_int(deal->count, deal->columns);
    int rows = (deal->count + columns - 1) / columns;
    int width = min_int(deal->room.width, columns * (deal->width + RUN_GUTTER) - RUN_GUTTER);
    int height = min_int(deal->room.height, rows * (deal->height + RUN_GUTTER) - RUN_GUTTER);
    Rect row = rect_row(rect_centred(deal->room, width, height), index / columns, rows, RUN_GUTTER);
    int lacking = index / columns == rows - 1 ? rows * columns - deal->count : 0;
    row.x += lacking * (width + RUN_GUTTER) / columns / 2;
    double left = 1 - ui_progress(view->ui, view->scene.began, DEAL_SECONDS + index * DEAL_DELAY);
    return rect_moved(rect_column(row, index % columns, columns, RUN_GUTTER), 0,
                      (int)(left * left * DEALT_FROM));
}

DealtCard card_deal(RunView *view, const Deal *deal, int index, const char *caption, Pixel colour) {
    Ui *ui = view->ui;
    Rect rect = card_place(view, deal, index);
    bool is_chosen = view->scene.chosen == index;
    Touch touch = ui_touch(ui, ui_format(ui, "%s.%d", deal->id, index), rect, TOUCH_NO_RING);
    view->scene.chosen = touch.clicked ? index : view->scene.chosen;
    rect.y -= is_chosen ? LIFT : 0;
    if (is_chosen || touch.hovered) {
        ui_rounded(ui, rect_inset(rect, -GLOW, -GLOW), CARD_RADIUS + 2 * GLOW,
                   is_chosen ? COLOUR_GOLD : pixel_with_alpha(COLOUR_TEXT, 190));
    }
    ui_rounded(ui, rect, CARD_RADIUS + GLOW, COLOUR_EDGE);
    ui_rounded(ui, rect_inset(rect, 2, 2), CARD_RADIUS + 3, colour);
    Rect face = rect_inset(rect, 5, 5);
    Rect band = rect_inset(cut_top(&face, BAND_HEIGHT - 3, 2), 10, 0);
    ui_rounded(ui, face, CARD_RADIUS, is_chosen ? COLOUR_PANEL_TOP : COLOUR_PANEL_BOTTOM);
    cut_left(&band, ui_label(ui, band, caption, STYLE_NAME), UI_GAP);
    return (DealtCard){rect_inset(face, RUN_GUTTER, 10), band, touch.clicked && is_chosen};
}

void card_halo(Ui *ui, Rect rect, Pixel colour) {
    unsigned rgb = colour & 0xffffffU;
    ui_svg(
        ui, rect,
        ui_format(
            ui,
            "<svg viewBox='0 0 100 100'><defs><radialGradient id='g' cx='50' cy='50' r='50' "
            "gradientUnits='userSpaceOnUse'><stop offset='0' stop-color='#%06x' stop-opacity='.9'/>"
            "<stop offset='1' stop-color='#%06x' stop-opacity='0'/></radialGradient></defs>"
            "<circle cx='50' cy='50' r='50' fill='url(#g)'/></svg>",
            rgb, rgb));
}
