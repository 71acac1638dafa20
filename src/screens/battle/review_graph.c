/* The graph of the standing: blue above the middle line, red below, and a column for each turn. */
#include "ai/advice.h"
#include "panels/hud.h"
#include "screens/battle/review_dialog.h"

enum {
    AXIS_HEIGHT = 22,
    MARGIN = 18,
    NAME_HEIGHT = 26,
    LABEL_WIDTH = 30,
    BADGE_SIZE = 26,
    DOT_SPACING_MIN = 14,
};

/* Where a moment lies, from the top left of `plot`. */
static Point point_of(Rect plot, const Review *review, int moment) {
    int reach = plot.height / 2 - MARGIN;
    return (Point){MARGIN + (plot.width - 2 * MARGIN) * moment / review_turn_count(review),
                   plot.height / 2 - reach * review->moments.items[moment].standing / STANDING_MAX};
}

/* Level at both ends, so that the line is smooth and never overshoots a moment. */
static void add_curve(Buffer *svg, Rect plot, const Review *review, int first, int last) {
    Point from = point_of(plot, review, first);
    buffer_format(svg, "M%d %d", from.x, from.y);
    for (int i = first + 1; i <= last; i++) {
        Point to = point_of(plot, review, i);
        int bend = (to.x - from.x) / 3;
        buffer_format(svg, "C%d %d %d %d %d %d", from.x + bend, from.y, to.x - bend, to.y, to.x,
                      to.y);
        from = to;
    }
}

static void add_line(Buffer *svg, Rect plot, const Review *review, int first, int last,
                     const char *stroke) {
    buffer_format(svg, "<path fill='none' stroke-linecap='round' %s d='", stroke);
    add_curve(svg, plot, review, first, last);
    buffer_add_text(svg, "'/>");
}

static void draw_curve(Ui *ui, Rect plot, const Review *review) {
    int turns = review_turn_count(review);
    Buffer svg = {0};
    buffer_format(&svg,
                  "<svg viewBox='0 0 %d %d'><defs><linearGradient id='g' x1='0' y1='0' x2='0' "
                  "y2='%d' gradientUnits='userSpaceOnUse'>"
                  "<stop offset='0' stop-color='#5aa2ff' stop-opacity='.95'/>"
                  "<stop offset='.497' stop-color='#3b82f0' stop-opacity='.4'/>"
                  "<stop offset='.503' stop-color='#e23a3e' stop-opacity='.4'/>"
                  "<stop offset='1' stop-color='#ff5a50' stop-opacity='.95'/>"
                  "</linearGradient></defs><path fill='url(#g)' d='",
                  plot.width, plot.height, plot.height);
    add_curve(&svg, plot, review, 0, turns);
    buffer_format(&svg, "V%dH%dZ'/>", plot.height / 2, MARGIN);
    add_line(&svg, plot, review, 0, turns, "stroke='#140e20' stroke-width='7'");
    add_line(&svg, plot, review, 0, turns, "stroke='#fff4dc' stroke-width='3'");
    for (int i = 0; i < review->swing_count; i++) {
        add_line(&svg, plot, review, review->swings[i], review->swings[i] + 1,
                 "stroke='#ffd05a' stroke-width='5'");
    }
    for (int i = 0; i <= turns && plot.width / turns >= DOT_SPACING_MIN; i++) {
        Point at = point_of(plot, review, i);
        buffer_format(&svg,
                      "<circle cx='%d' cy='%d' r='5' fill='#fff4dc' stroke='#140e20' "
                      "stroke-width='2'/>",
                      at.x, at.y);
    }
    buffer_add_text(&svg, "</svg>");
    ui_svg(ui, plot, svg.data);
    buffer_free(&svg);
}

static Rect column_of(Rect plot, const Review *review, int moment) {
    int left = point_of(plot, review, moment).x;
    return (Rect){plot.x + left, plot.y, point_of(plot, review, moment + 1).x - left, plot.height};
}

static void draw_swing_numbers(Ui *ui, Rect plot, const Review *review) {
    for (int i = 0; i < review->swing_count; i++) {
        Point from = point_of(plot, review, review->swings[i]);
        Point to = point_of(plot, review, review->swings[i] + 1);
        Rect middle = {plot.x + (from.x + to.x) / 2, plot.y + (from.y + to.y) / 2, 0, 0};
        hud_number(ui, rect_centred(middle, BADGE_SIZE, BADGE_SIZE), i + 1, COLOUR_GOLD);
    }
}

/* A round is numbered under its first turn, unless that would crowd the number before. */
static void draw_rounds(Ui *ui, Rect axis, const Review *review, int lit) {
    int free_from = 0;
    for (int i = 0; i < review_turn_count(review); i++) {
        const Moment *moment = &review->moments.items[i];
        Rect label = rect_centred(column_of(axis, review, i), LABEL_WIDTH, axis.height);
        if (label.x >= free_from && (i == 0 || moment[-1].round != moment->round)) {
            ui_label(ui, label, ui_format(ui, "%d", moment->round),
                     style_centred(i == lit ? STYLE_LABEL : STYLE_CAPTION));
            free_from = rect_right(label);
        }
    }
}

static void draw_names(Ui *ui, Rect plot, const char *const names[2]) {
    TextStyle style = style_outlined(style_sized(STYLE_NAME, 15));
    plot = rect_inset(plot, MARGIN + UI_GAP, 2);
    plot.width /= 4;
    ui_label(ui, cut_top(&plot, NAME_HEIGHT, 0), names[0],
             style_coloured(style, COLOUR_BLUE_LIGHT));
    ui_label(ui, cut_bottom(&plot, NAME_HEIGHT, 0), names[1],
             style_coloured(style, COLOUR_RED_LIGHT));
}

GraphTouch review_graph(Ui *ui, Rect rect, const Review *review, int lit,
                        const char *const names[2]) {
    GraphTouch result = {NONE, NONE};
    Rect axis = cut_bottom(&rect, AXIS_HEIGHT, 0);
    ui_well(ui, rect);
    for (int i = 0; i < review_turn_count(review); i++) {
        Rect column = column_of(rect, review, i);
        Touch touch = ui_touch(ui, ui_format(ui, "review.turn.%d", i), column, TOUCH_PLAIN);
        result.hovered = touch.hovered ? i : result.hovered;
        result.clicked = touch.clicked ? i : result.clicked;
        ui_fill(ui, column,
                touch.hovered || i == lit ? pixel_with_alpha(COLOUR_GOLD, 46)
                                          : pixel_with_alpha(COLOUR_MUTED, i % 2 ? 0 : 14));
    }
    ui_fill(ui, rect_centred(rect, rect.width - 2 * MARGIN, 1), COLOUR_FAINT);
    draw_curve(ui, rect, review);
    draw_names(ui, rect, names);
    draw_swing_numbers(ui, rect, review);
    draw_rounds(ui, axis, review, result.hovered != NONE ? result.hovered : lit);
    return result;
}
