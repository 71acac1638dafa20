/* Modal dialogs, which take all input until they are answered. */
#include "ui/state.h"

#include <assert.h>

enum {
    QUESTION_WIDTH = 520,
    QUESTION_FRAME = 128, /* its height without the text */
    QUESTION_TEXT_MAX = 480,
    ANSWER_HEIGHT = 40,
    ANSWER_WIDTH = 170,
};

WidgetId modal_being_declared(const Ui *ui) {
    return ui->modal_depth > 0 ? ui->modals[ui->modal_depth - 1] : 0;
}

void ui_modal_begin(Ui *ui, const char *id) {
    assert(ui->modal_depth < NESTING_MAX);
    ui->frame.top_modal = ui->modals[ui->modal_depth++] = widget_id(id);
    ui->frame.modal_count++;
    ui->frame.default_focus = 0;
    ui_block(ui, ui->screen);
}

void ui_modal_end(Ui *ui) {
    assert(ui->modal_depth > 0);
    ui->modal_depth--;
}

Rect ui_dialog_begin(Ui *ui, const char *id, int width, int height, const char *title) {
    ui_modal_begin(ui, id);
    ui_fill(ui, ui->screen, pixel_with_alpha(COLOUR_EDGE, 160));
    Rect rect = rect_centred(ui->screen, min_int(width, ui->screen.width - 2 * UI_GAP),
                             min_int(height, ui->screen.height - 2 * UI_GAP));
    return title ? ui_titled_panel(ui, rect, title, COLOUR_BLUE_DARK) : ui_panel(ui, rect);
}

void ui_dialog_end(Ui *ui) {
    ui_modal_end(ui);
}

int ui_ask(Ui *ui, const char *id, Question question) {
    TextStyle style = style_centred(style_sized(STYLE_PROSE, 15));
    int text_width = QUESTION_WIDTH - 4 * UI_PADDING;
    int text_height =
        min_int(ui_prose_height(ui, text_width, question.text, style), QUESTION_TEXT_MAX);
    Rect inside =
        ui_dialog_begin(ui, id, QUESTION_WIDTH, text_height + QUESTION_FRAME, question.title);
    int count = 0;
    while (count < QUESTION_ANSWERS_MAX && question.answers[count]) {
        count++;
    }
    Rect row = cut_bottom(&inside, ANSWER_HEIGHT, UI_GAP);
    row = rect_centred(row, min_int(row.width, count * (ANSWER_WIDTH + 2 * UI_GAP)), row.height);
    ui_prose(ui, rect_centred(inside, text_width, text_height), question.text, style);
    int answer = NONE;
    for (int i = 0; i < count; i++) {
        Button button = {.label = question.answers[i],
                         .gold = i == 0 && !question.destroys,
                         .red = i == 0 && question.destroys,
                         .back = i == count - 1};
        if (ui_button(ui, ui_format(ui, "%s.%d", id, i), rect_column(row, i, count, UI_GAP),
                      button)) {
            answer = i;
        }
    }
    ui_dialog_end(ui);
    return answer;
}
