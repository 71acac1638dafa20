/* What keeps the map from being played, at the foot of the inspector. */
#include "screens/editor/inspector.h"

enum { PROBLEMS_HEADING = 22, PROBLEMS_HEIGHT_MAX = 132, PROBLEM_PADDING = 5, PROBLEM_ICON = 18 };

static int problem_height(Ui *ui, const Problem *problem, int width) {
    int room = width - PROBLEM_ICON - 3 * PROBLEM_PADDING - UI_PADDING;
    return max_int(PROBLEM_ICON,
                   ui_prose_height(ui, room, depict_problem(ui, problem), STYLE_NOTE)) +
           2 * PROBLEM_PADDING;
}

static bool problem_row(Ui *ui, Rect rect, const Problem *problem, int index) {
    bool clicked = ui_card(ui, ui_format(ui, "editor.problem.%d", index), rect, false).clicked;
    Rect room = rect_inset(rect, PROBLEM_PADDING, PROBLEM_PADDING);
    Rect icon = cut_left(&room, PROBLEM_ICON, PROBLEM_PADDING);
    ui_icon(ui, cut_top(&icon, PROBLEM_ICON, 0),
            problem->severity == SEVERITY_NOTE ? "hint" : "warning");
    ui_prose(ui, room, depict_problem(ui, problem), style_coloured(STYLE_NOTE, COLOUR_TEXT));
    return clicked;
}

const Problem *problem_list(Ui *ui, Rect *room, const Problems *problems) {
    int count = problems->list.count;
    int *heights = ui_scratch(ui, (size_t)count + 1, sizeof *heights);
    int total = 0;
    for (int i = 0; i < count; i++) {
        heights[i] = problem_height(ui, &problems->list.items[i], room->width);
        total += heights[i] + (i ? 3 : 0);
    }
    Rect list = cut_bottom(room, min_int(total, PROBLEMS_HEIGHT_MAX), count ? 3 : 0);
    Rect heading = cut_bottom(room, PROBLEMS_HEADING, 0);
    ui_rule(ui, cut_bottom(room, UI_PADDING, 0));
    int grave = problems_count(problems, SEVERITY_UNWINNABLE);
    ui_icon(ui, cut_left(&heading, PROBLEMS_HEADING, EDITOR_GAP), grave ? "warning" : "check");
    ui_label(ui, heading,
             grave ? tr(ui, "Problems: {count}", ARGS(INT_ARG("count", grave)))
                   : tr(ui, "Ready to play"),
             style_coloured(STYLE_NAME, grave ? COLOUR_WARNING : COLOUR_GOOD));
    Rect rows = ui_scroll_begin(ui, "editor.problems", list, total);
    int clicked = NONE;
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&rows, heights[i], 3);
        if (ui_is_visible(ui, rect_inset(row, 0, -PROBLEMS_HEIGHT_MAX)) &&
            problem_row(ui, row, &problems->list.items[i], i)) {
            clicked = i;
        }
    }
    ui_scroll_end(ui);
    return clicked == NONE ? NULL : &problems->list.items[clicked];
}
