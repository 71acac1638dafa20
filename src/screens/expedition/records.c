/* What lasts from run to run: the feats with what they unlock, and the runs that have ended. */
#include "panels/fighter_sheet.h"
#include "screens/expedition/run_view.h"

enum {
    DIALOG_WIDTH = 1140,
    UNLOCK = 44,
    PAST_HEIGHT = 72,
    FACE = 32,
    RELIC = 26,
    WORDS_WIDTH = 440
};

static void draw_unlocks(const RunView *view, Rect *room, const Feat *feat) {
    Ui *ui = view->ui;
    int side = min_int(UNLOCK, room->width / 2 / max_int(1, feat->hero_count + feat->relic_count));
    for (int i = feat->relic_count - 1; i >= 0; i--) {
        Rect icon = rect_inset(cut_right(room, side, 0), 2, 2);
        ui_icon(ui, icon, trait_icon(ui, view->rules, SECTION_RELICS, feat->relics[i]));
        trait_tooltip(ui, view->rules, icon, SECTION_RELICS, feat->relics[i]);
    }
    for (int i = feat->hero_count - 1; i >= 0; i--) {
        Rect face = rect_centred(cut_right(room, side, 0), side - 2, side - 2);
        figure_draw_medallion(
            ui, view->app->art, face,
            figure_of_fighter(&view->rules->fighters[feat->heroes[i]], TEAM_PLAYER));
    }
}

static const char *unlock_names(const RunView *view, const Feat *feat) {
    Ui *ui = view->ui;
    const char *names = "";
    for (int i = 0; i < feat->hero_count + feat->relic_count; i++) {
        const Label *label = i < feat->hero_count
                                 ? &view->rules->fighters[feat->heroes[i]].label
                                 : &view->rules->relics[feat->relics[i - feat->hero_count]].label;
        names = ui_format(ui, "%s%s%s", names, i > 0 ? ", " : "", tr(ui, label->name));
    }
    return *names ? tr(ui, "Unlocks {names}", ARGS(TEXT_ARG("names", names))) : "";
}

void feat_draw(const RunView *view, Rect card, int index, bool is_earned) {
    Ui *ui = view->ui;
    const Feat *feat = &view->data.feats[index];
    ui_well(ui, card);
    if (is_earned) {
        ui_rounded_outline(ui, card, CARD_RADIUS, 1, COLOUR_BRASS);
    }
    Rect room = rect_inset(card, UI_GAP, 4);
    ui_icon_faded(ui, cut_left(&room, 32, UI_GAP), is_earned ? "crown" : "lock",
                  is_earned ? 0 : 110);
    draw_unlocks(view, &room, feat);
    ui_label(ui, cut_top(&room, 22, 0), tr(ui, feat->label.name),
             style_coloured(STYLE_NAME, is_earned ? COLOUR_GOLD : COLOUR_TEXT));
    ui_label(ui, cut_top(&room, 18, 0), tr(ui, feat->label.description),
             style_sized(STYLE_PROSE, 13));
    ui_label_cut(ui, room, unlock_names(view, feat), style_coloured(STYLE_NOTE, COLOUR_BLUE_LIGHT));
}

static void finish(RunView *view, ListDialog *dialog, const char *note) {
    if (list_dialog_finish(view->ui, dialog)) {
        view->scene.dialog = RUN_NO_DIALOG;
    }
    ui_label(view->ui, dialog->footer, note, style_sized(STYLE_NOTE, 14));
    ui_dialog_end(view->ui);
}

void feats_dialog(RunView *view) {
    Ui *ui = view->ui;
    FeatSet earned = logbook_feats(&view->session.logbook, &view->data);
    ListDialog dialog = {.id = "feats",
                         .title = tr(ui, "Feats"),
                         .width = DIALOG_WIDTH,
                         .count = view->data.feat_count,
                         .columns = 2,
                         .card_height = FEAT_HEIGHT};
    list_dialog_begin(ui, &dialog);
    for (int i = 0; i < dialog.count; i++) {
        ui_touch(ui, ui_format(ui, "feats.%d", i), list_dialog_card(&dialog, i), TOUCH_SILENT);
        feat_draw(view, list_dialog_card(&dialog, i), i, earned & feat_bit(i));
    }
    finish(view, &dialog,
           tr(ui, "A feat is earned within one expedition, won or lost. What it unlocks can turn "
                  "up from the next one on."));
}

/* A run that was played with a mod may name things that are gone. */
static const char *ending_of(const RunView *view, const PastRun *past) {
    Ui *ui = view->ui;
    const char *place = past->land.text;
    for (int i = 0; i < view->data.land_count; i++) {
        const Label *label = &view->data.lands[i].label;
        place = text_equal(label->id, past->land.text) ? tr(ui, label->name) : place;
    }
    const Arg *args = ARGS(INT_ARG("number", past->number), TEXT_ARG("land", place));
    return past->is_won ? tr(ui, "No. {number}: won", args)
                        : tr(ui, "No. {number}: ended in {land}", args);
}

static void draw_company(const RunView *view, Rect room, const PastRun *past) {
    Ui *ui = view->ui;
    Rect faces = cut_top(&room, FACE + 2, 2);
    for (int i = 0; i < past->hero_count; i++) {
        Figure figure;
        if (figure_of_id(view->rules, past->heroes[i].text, TEAM_PLAYER, &figure)) {
            figure_draw_medallion(ui, view->app->art, cut_left(&faces, FACE + 2, 2), figure);
        }
    }
    int side = min_int(RELIC, room.width / max_int(1, past->relic_count));
    for (int i = 0; i < past->relic_count; i++) {
        Id relic = rules_find(view->rules, SECTION_RELICS, past->relics[i].text);
        if (relic != NONE) {
            ui_icon(ui, cut_left(&room, side, 0),
                    trait_icon(ui, view->rules, SECTION_RELICS, relic));
        }
    }
}

static void past_run(RunView *view, Rect card, int place, const PastRun *past) {
    Ui *ui = view->ui;
    if (ui_card(ui, ui_format(ui, "past.%d", place), card, false).clicked) {
        text_copy(view->seed_text, sizeof view->seed_text, past->seed.text);
        view->rank = min_int(past->rank, view->data.rank_count);
        view->scene.dialog = RUN_NO_DIALOG;
    }
    Rect room = rect_inset(card, 10, 5);
    ui_icon(ui, cut_left(&room, 40, 10), past->is_won ? "crown" : "skull");
    Rect words = cut_left(&room, WORDS_WIDTH, UI_GAP);
    ui_label_cut(ui, cut_top(&words, 24, 0), ending_of(view, past),
                 style_coloured(STYLE_NAME, past->is_won ? COLOUR_GOLD : COLOUR_TEXT));
    const Arg *args = ARGS(INT_ARG("rank", past->rank), INT_ARG("battles", past->battles),
                           INT_ARG("stars", past->stars), INT_ARG("minutes", past->seconds / 60));
    ui_label(
        ui, cut_top(&words, 19, 0),
        tr(ui, "Rank {rank}  ·  Battles won: {battles}  ·  Stars: {stars}  ·  {minutes} min", args),
        style_sized(STYLE_PROSE, 13));
    ui_label_cut(ui, words, ui_format(ui, "%s  %s", tr(ui, "Seed"), past->seed.text), STYLE_NOTE);
    draw_company(view, room, past);
}

void past_runs_dialog(RunView *view) {
    Ui *ui = view->ui;
    const Logbook *logbook = &view->session.logbook;
    ListDialog dialog = {.id = "past",
                         .title = tr(ui, "Past runs"),
                         .if_empty = tr(ui, "No expedition has ended yet."),
                         .width = DIALOG_WIDTH,
                         .count = logbook->runs.count,
                         .columns = 1,
                         .card_height = PAST_HEIGHT};
    list_dialog_begin(ui, &dialog);
    for (int i = 0; i < dialog.count; i++) {
        past_run(view, list_dialog_card(&dialog, i), i, &logbook->runs.items[dialog.count - 1 - i]);
    }
    const Arg *args =
        ARGS(INT_ARG("wins", logbook->win_count), INT_ARG("count", logbook->run_count));
    finish(view, &dialog,
           dialog.count > 0
               ? tr(ui, "Won: {wins} of {count}. Choose one to play its seed again.", args)
               : "");
}
