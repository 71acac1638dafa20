#include "panels/battle/journal.h"

#include <limits.h>

enum { SCROLL_BAR_ROOM = 16, LINE_GAP = 3, TICKER_FADE = 18, TICKER_ALPHA_MIN = 110 };

static const char *const SCROLL_ID = "battle.log.lines";

static Pixel colour_of(const Battle *before, const Event *event) {
    if (event->kind == EVENT_TURN || event->kind == EVENT_OUTCOME || event->kind == EVENT_TERCET) {
        return COLOUR_GOLD;
    }
    if (event->kind == EVENT_FELL) {
        return piece_opposes(before, &before->pieces[event->piece], TEAM_PLAYER) ? COLOUR_GOOD
                                                                                 : COLOUR_RED_LIGHT;
    }
    return COLOUR_TEXT;
}

void journal_add(Journal *journal, const Narrator *narrator, const Battle *before,
                 const Event *events, int count) {
    Wording words = narrate_battle(narrator, before, events, count);
    if (*words.text) {
        const char *text = arena_copy_text(&journal->texts, words.text);
        ARRAY_PUSH(&journal->lines, (JournalLine){text, colour_of(before, events), 0});
    }
}

void journal_clear(Journal *journal) {
    free(journal->lines.items);
    arena_free(&journal->texts);
    *journal = (Journal){0};
}

static TextStyle style_of(const JournalLine *line) {
    return style_coloured(STYLE_NOTE, line->colour);
}

static int measure(Journal *journal, Ui *ui, int width) {
    int total = 0;
    for (int i = 0; i < journal->lines.count; i++) {
        JournalLine *line = &journal->lines.items[i];
        if (line->height == 0 || journal->measured_scale != ui_scale(ui)) {
            line->height = ui_prose_height(ui, width, line->text, style_of(line));
        }
        total += line->height + LINE_GAP;
    }
    journal->measured_scale = ui_scale(ui);
    return total;
}

void journal_list(Journal *journal, Ui *ui, Rect room) {
    int width = room.width - SCROLL_BAR_ROOM;
    int height = measure(journal, ui, width);
    Rect list = ui_scroll_begin(ui, SCROLL_ID, room, height);
    list.width = width;
    for (int i = 0; i < journal->lines.count; i++) {
        const JournalLine *line = &journal->lines.items[i];
        Rect row = cut_top(&list, line->height, LINE_GAP);
        if (ui_is_visible(ui, row)) {
            ui_prose(ui, row, line->text, style_of(line));
        }
    }
    ui_scroll_end(ui);
    if (journal->scrolled_count != journal->lines.count) {
        journal->scrolled_count = journal->lines.count;
        ui_scroll_to(ui, SCROLL_ID, INT_MAX / 2);
        ui_wake_in(ui, 0);
    }
}

void journal_ticker(const Journal *journal, Ui *ui, Rect room) {
    int first = journal->lines.count;
    for (int left = room.height; first > 0; first--) {
        const JournalLine *line = &journal->lines.items[first - 1];
        left -= ui_prose_height(ui, room.width, line->text, style_of(line)) + LINE_GAP;
        if (left < 0) {
            break;
        }
    }
    for (int i = first; i < journal->lines.count; i++) {
        const JournalLine *line = &journal->lines.items[i];
        int age = journal->lines.count - 1 - i;
        int alpha = max_int(UINT8_MAX - age * TICKER_FADE, TICKER_ALPHA_MIN);
        TextStyle style = style_coloured(style_of(line), pixel_with_alpha(line->colour, alpha));
        cut_top(&room, ui_prose(ui, room, line->text, style), LINE_GAP);
    }
}
