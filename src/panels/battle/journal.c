#include "panels/battle/journal.h"

#include <limits.h>

enum { HEADING_HEIGHT = 26, SCROLL_BAR_ROOM = 16, LINE_GAP = 3, TICKER_FADE = 35 };

static const char *const SCROLL_ID = "battle.log.lines";

static Pixel colour_of(const Battle *before, const Event *event) {
    if (event->kind == EVENT_TURN || event->kind == EVENT_OUTCOME) {
        return COLOUR_GOLD;
    }
    if (event->kind == EVENT_FELL) {
        return piece_opposes(before, &before->pieces[event->piece], TEAM_PLAYER) ? COLOUR_GOOD
                                                                                 : COLOUR_RED_LIGHT;
    }
    return COLOUR_TEXT;
}

void journal_add(Journal *journal, const Narrator *narrator, const Battle *before,
                 const Event *event) {
    Wording words = narrate_battle(narrator, before, event);
    if (*words.text) {
        const char *text = arena_copy_text(&journal->texts, words.text);
        ARRAY_PUSH(&journal->lines, (JournalLine){text, colour_of(before, event), 0});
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

bool journal_panel(Journal *journal, Ui *ui, Rect rect) {
    int width = rect.width - 2 * UI_PADDING - SCROLL_BAR_ROOM;
    int height = measure(journal, ui, width);
    rect.height = min_int(rect.height, height + HEADING_HEIGHT + UI_GAP + 2 * UI_PADDING);
    Rect room = ui_panel(ui, rect);
    Rect heading = cut_top(&room, HEADING_HEIGHT, 4);
    bool closed = ui_button(ui, "battle.log.close", cut_right(&heading, 28, UI_GAP),
                            (Button){.icon = "close", .tooltip = tr(ui, "Close the log")});
    ui_label(ui, heading, tr(ui, "Log"), STYLE_HEADING);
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
    return !closed;
}

void journal_ticker(const Journal *journal, Ui *ui, Rect rect) {
    Rect room = ui_panel(ui, rect);
    int alpha = UINT8_MAX;
    for (int i = journal->lines.count - 1; i >= 0; i--, alpha -= TICKER_FADE) {
        const JournalLine *line = &journal->lines.items[i];
        TextStyle style = style_coloured(STYLE_PROSE, pixel_with_alpha(line->colour, alpha));
        int height = ui_prose_height(ui, room.width, line->text, style);
        if (height > room.height) {
            break;
        }
        ui_prose(ui, cut_bottom(&room, height, 1), line->text, style);
    }
}
