#include "panels/battle/stars_panel.h"

#include "board/star.h"
#include "view/text/star_words.h"

enum { BAR_STAR = 26, RESULT_STAR = 36, RESULT_HEIGHT = 52, RESULT_WIDTH = 260 };

static const char *words_of(const Battlefield *field, int star) {
    return ui_format(field->ui, "%s",
                     star_words(ui_catalogue(field->ui), field->scenario, star).text);
}

void stars_in_bar(Battlefield *field, Rect *bar) {
    static const char *const icons[] = {
        [STAR_IS_KEPT] = "star", [STAR_IS_PENDING] = "star-empty", [STAR_IS_LOST] = "star-lost"};
    static const char *const lines[] = {[STAR_IS_KEPT] = N_("On course: {star}"),
                                        [STAR_IS_PENDING] = N_("Still to do: {star}"),
                                        [STAR_IS_LOST] = N_("Lost: {star}")};
    Ui *ui = field->ui;
    int count = field->scenario->star_count;
    if (count == 0) {
        return;
    }
    Rect room = cut_left(bar, count * BAR_STAR, UI_GAP);
    const char *list = "";
    for (int i = 0; i < count; i++) {
        StarState state = star_state(field->scenario, battlefield_battle(field), i);
        ui_icon(ui, rect_inset(rect_column(room, i, count, 0), 1, 0), icons[state]);
        list = ui_format(ui, "%s%s%s", list, i ? "\n" : "",
                         tr(ui, lines[state], ARGS(TEXT_ARG("star", words_of(field, i)))));
    }
    if (ui_touch(ui, "battle.stars", room, TOUCH_SILENT).clicked) {
        ui_toast(ui, list);
    }
    ui_tooltip(ui, room, tr(ui, "Stars"), list);
}

int stars_result_height(const Scenario *scenario) {
    return scenario->star_count > 0 ? RESULT_HEIGHT + UI_GAP : 0;
}

void stars_on_result(Battlefield *field, Rect *room) {
    Ui *ui = field->ui;
    int count = field->scenario->star_count;
    if (count == 0) {
        return;
    }
    unsigned earned = battle_stars(field->scenario, battlefield_battle(field));
    Rect row = cut_bottom(room, RESULT_HEIGHT, UI_GAP);
    row = rect_centred(row, min_int(row.width, count * RESULT_WIDTH), row.height);
    for (int i = 0; i < count; i++) {
        Rect card = rect_column(row, i, count, UI_GAP);
        bool is_earned = earned >> i & 1;
        ui_well(ui, card);
        card = rect_inset(card, UI_GAP, 2);
        ui_icon(ui, cut_left(&card, RESULT_STAR, UI_GAP), is_earned ? "star" : "star-empty");
        TextStyle style = style_coloured(STYLE_PROSE, is_earned ? COLOUR_TEXT : COLOUR_MUTED);
        const char *words = words_of(field, i);
        int height = min_int(card.height, ui_prose_height(ui, card.width, words, style));
        ui_prose(ui, rect_centred(card, card.width, height), words, style);
    }
}
