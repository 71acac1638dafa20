/* What to do after a battle that was not won. */
#include "screens/camp/scenery.h"
#include "screens/camp/scenes.h"

enum { PANEL_WIDTH = 660, PANEL_HEIGHT = 248, COMPANY_HEIGHT = 240 };

static SetbackChoice choices(Ui *ui, Rect row, const Playthrough *playthrough) {
    bool has_camp = progress_has_camp(&playthrough->progress, &playthrough->campaign);
    int count = has_camp ? 3 : 2;
    SetbackChoice choice = SETBACK_UNDECIDED;
    if (ui_button(ui, "setback.title", rect_column(row, 0, count, UI_GAP),
                  (Button){.label = scenery_way_out(ui, playthrough)})) {
        choice = SETBACK_TITLE;
    }
    if (has_camp && ui_button(ui, "setback.camp", rect_column(row, 1, count, UI_GAP),
                              (Button){.label = tr(ui, "Back to camp")})) {
        choice = SETBACK_CAMP;
    }
    ui_default_focus(ui, "setback.retry");
    if (ui_button(ui, "setback.retry", rect_column(row, count - 1, count, UI_GAP),
                  (Button){.label = tr(ui, "Try again"), .gold = true})) {
        choice = SETBACK_RETRY;
    }
    return choice;
}

static const char *advice(BattleEnd end) {
    if (end == BATTLE_LOST) {
        return N_("Everyone is back on their feet, and nothing is lost. Another lead, another "
                  "order or another item may turn it.");
    }
    return end == BATTLE_LEFT
               ? N_("The battle is saved: Resume on the title screen goes on with it. Anything "
                    "else starts it over.")
               : N_("The battle was not saved. Resume on the title screen goes back to the last "
                    "save, if there is one.");
}

SetbackChoice setback_frame(App *app, Playthrough *playthrough, BattleEnd end) {
    Ui *ui = app->ui;
    bool lost = end == BATTLE_LOST;
    Progress *progress = &playthrough->progress;
    scenery_backdrop(app, &playthrough->campaign, "camp");
    Rect stage = rect_inset(scenery_stage(ui), SCENE_MARGIN, SCENE_MARGIN);
    scenery_company(app, cut_bottom(&stage, COMPANY_HEIGHT, 0), &progress->party,
                    ATTITUDE_STANDING);
    Rect room = ui_titled_panel(ui, rect_centred(stage, PANEL_WIDTH, PANEL_HEIGHT),
                                lost ? tr(ui, "Beaten, not broken") : tr(ui, "You left the field"),
                                lost ? COLOUR_RED_DARK : COLOUR_BLUE_DARK);
    Rect footer = cut_bottom(&room, 48, 2 * UI_GAP);
    Rect tabs = rect_inset(cut_bottom(&room, UI_ROW, UI_GAP), 80, 0);
    ui_prose(ui, rect_inset(room, UI_PADDING, UI_GAP), tr(ui, advice(end)),
             style_centred(style_sized(STYLE_PROSE, 16)));
    ui_label(ui, cut_left(&tabs, 100, UI_GAP), tr(ui, "Difficulty"), STYLE_LABEL);
    int difficulty = progress->difficulty;
    ui_tabs(ui, "setback.difficulty", tabs, &difficulty,
            (Choices){.labels = difficulty_names, .count = DIFFICULTY_COUNT, .translate = true});
    progress->difficulty = difficulty;
    return choices(ui, footer, playthrough);
}
