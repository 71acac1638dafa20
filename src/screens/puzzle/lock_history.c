/* A lock's clue, and its past guesses with their bulls and cows. */
#include "screens/puzzle/lock_panel.h"

enum { ROW_TALLEST = 44, ROWS_LEAST = 12, NUMBER_WIDTH = 26, COUNT_WIDTH = 50, TILE_GAP = 2 };

static const double ARRIVAL_SECONDS = 0.6;

static void draw_count(Ui *ui, Rect rect, int count, const char *picture, Pixel colour) {
    TextStyle style = STYLE(FACE_LABEL, 20, count ? colour : COLOUR_FAINT, ALIGN_CENTRE);
    if (count == 0) {
        ui_label(ui, rect, "0", style);
        return;
    }
    ui_label(ui, cut_left(&rect, 18, 0), ui_format(ui, "%d", count), style);
    ui_picture(ui, rect_centred(rect, 28, 28), picture);
}

static void letters_frame(LockPanel *panel, App *app, Rect area, int index) {
    Ui *ui = app->ui;
    const Word *word = &panel->lock.guesses[index].word;
    int length = word_length(word);
    int width = min_int(area.height, (area.width + TILE_GAP) / length - TILE_GAP);
    for (int i = 0; i < length; i++) {
        Rect tile = cut_left(&area, width, TILE_GAP);
        Touch touch = ui_touch(ui, ui_format(ui, "lock.past.%d.%d", index, i), tile,
                               TOUCH_NO_FOCUS | TOUCH_SILENT);
        lock_letter_draw(panel, ui, tile, word->letters[i], touch.hovered);
        if (touch.clicked) {
            lock_letter_mark(panel, app, word->letters[i]);
        }
    }
}

static void guess_frame(LockPanel *panel, App *app, Rect row, int index) {
    Ui *ui = app->ui;
    const Guess *guess = &panel->lock.guesses[index];
    if (index == panel->lock.kept - 1) {
        double arrived = ui_progress(ui, panel->answered_at, ARRIVAL_SECONDS);
        ui_fill(ui, row, pixel_with_alpha(COLOUR_GOLD, 30 + (int)(150 * (1 - arrived))));
    }
    row = rect_inset(row, 4, 2);
    Rect cows = cut_right(&row, COUNT_WIDTH, 0);
    Rect bulls = cut_right(&row, COUNT_WIDTH, 4);
    draw_count(ui, bulls, guess->bulls, PUZZLE_ART("bull"), COLOUR_GOLD);
    draw_count(ui, cows, guess->cows, PUZZLE_ART("cow"), COLOUR_BLUE_LIGHT);
    ui_tooltip(ui, rect_union(bulls, cows), NULL,
               tr(ui, "Letters in the right place: {bulls}. In the word, but elsewhere: {cows}.",
                  ARGS(INT_ARG("bulls", guess->bulls), INT_ARG("cows", guess->cows))));
    int number = panel->lock.total - panel->lock.kept + index + 1;
    ui_label_cut(ui, cut_left(&row, NUMBER_WIDTH, 2), ui_format(ui, "%d", number),
                 style_centred(STYLE_CAPTION));
    letters_frame(panel, app, row, index);
}

static void draw_clue(Ui *ui, Rect *area, const char *clue) {
    enum { PADDING = 8, HEADING = 26 };
    int height = ui_prose_height(ui, area->width - 2 * PADDING, clue, STYLE_PROSE);
    Rect room = cut_top(area, min_int(HEADING + height + 2 * PADDING, area->height / 2), 4);
    ui_rounded(ui, room, 6, COLOUR_BUTTON);
    room = rect_inset(room, PADDING, PADDING);
    ui_label(ui, cut_top(&room, HEADING, 0), tr(ui, "Clue"), STYLE_HEADING);
    ui_prose(ui, room, clue, STYLE_PROSE);
}

void lock_history_frame(LockPanel *panel, App *app, Rect area) {
    Ui *ui = app->ui;
    ui_well(ui, area);
    area = rect_inset(area, 6, 6);
    if (panel->clue) {
        draw_clue(ui, &area, tr(ui, panel->clue));
    }
    Rect head = rect_inset(cut_top(&area, 32, 4), 4, 0);
    TextStyle column = style_centred(STYLE_LABEL);
    ui_label(ui, cut_right(&head, COUNT_WIDTH, 0), tr(ui, "Cows"),
             style_coloured(column, COLOUR_BLUE_LIGHT));
    ui_label(ui, cut_right(&head, COUNT_WIDTH, 0), tr(ui, "Bulls"),
             style_coloured(column, COLOUR_GOLD));
    ui_label(ui, rect_inset(head, 4, 0), tr(ui, "Past guesses"), STYLE_HEADING);

    int rows = max_int(panel->lock.kept, ROWS_LEAST);
    int height = min_int(area.height / rows, ROW_TALLEST);
    for (int i = 0; i < rows; i++) {
        Rect row = cut_top(&area, height, 0);
        if (i % 2 == 0) {
            ui_fill(ui, row, pixel_with_alpha(COLOUR_BUTTON, 56));
        }
        if (i < panel->lock.kept) {
            guess_frame(panel, app, row, i);
        } else if (i == 0 && !panel->clue) {
            ui_label(ui, row, tr(ui, "Start with any word."), style_centred(STYLE_NOTE));
        }
    }
}
