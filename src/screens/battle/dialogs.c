#include "screens/battle/dialogs.h"

#include "panels/saving.h"
#include "screens/battle/game.h"

enum { MENU_WIDTH = 400, MENU_HEIGHT = 460, MENU_ROWS = 8 };

static bool is_play_test(const Match *match) {
    return !match->files.user_folder;
}

static const char *save_refusal(const Match *match) {
    if (is_play_test(match)) {
        return N_("A map's trial run is not saved.");
    }
    if (match->files.keeper.keep) {
        return N_("An expedition saves itself after every order.");
    }
    return match_is_deploying(match) ? N_("Begin the battle first.") : NULL;
}

void battle_save(App *app, const Match *match) {
    if (save_refusal(match)) {
        ui_toast(app->ui, tr(app->ui, save_refusal(match)));
        return;
    }
    SaveDraft draft = match_save_draft(match, ui_time(app->ui));
    app_go(app, (ScreenRoute){SCREEN_SAVE, .save = &draft});
}

static void file_buttons(App *app, const Match *match, BattleDialog *dialog, Rect row) {
    Ui *ui = app->ui;
    const char *refusal = save_refusal(match);
    Button save = {
        .label = tr(ui, "Save"), .icon = "save", .refusal = refusal ? tr(ui, refusal) : NULL};
    Button load = {.label = tr(ui, "Load"),
                   .icon = "folder",
                   .disabled = is_play_test(match) || match->files.keeper.keep};
    if (ui_button(ui, "pause.save", rect_column(row, 0, 2, UI_GAP), save)) {
        *dialog = DIALOG_NONE;
        battle_save(app, match);
    }
    if (ui_button(ui, "pause.load", rect_column(row, 1, 2, UI_GAP), load)) {
        *dialog = DIALOG_NONE;
        app_go(app, (ScreenRoute){.screen = SCREEN_LOAD});
    }
}

static void toggles(App *app, Rect first, Rect second) {
    Ui *ui = app->ui;
    Settings *settings = &app->settings;
    bool changed = ui_toggle(ui, "pause.ask", first, tr(ui, "Ask me how my squads react"),
                             &settings->ask_reactions);
    changed |=
        ui_toggle(ui, "pause.idle", second, tr(ui, "Warn of idle squads"), &settings->idle_warning);
    if (changed) {
        app_settings_changed(app);
    }
}

static void pause_menu(App *app, const Match *match, BattleDialog *dialog) {
    Ui *ui = app->ui;
    Rect room = ui_dialog_begin(ui, "pause", MENU_WIDTH, MENU_HEIGHT, tr(ui, "Paused"));
    Rect rows[MENU_ROWS];
    for (int i = 0; i < MENU_ROWS; i++) {
        rows[i] = rect_row(room, i, MENU_ROWS, UI_GAP);
    }
    Button resume = {.label = tr(ui, "Resume"), .gold = true, .back = true};
    if (ui_button(ui, "pause.resume", rows[0], resume) || ui_shortcut(ui, SHORTCUT_MENU)) {
        *dialog = DIALOG_NONE;
    }
    file_buttons(app, match, dialog, rows[1]);
    if (ui_button(ui, "pause.reference", rows[2],
                  (Button){.label = tr(ui, "Reference"), .icon = "book"})) {
        app_go(app, (ScreenRoute){.screen = SCREEN_REFERENCE});
    }
    if (ui_button(ui, "pause.settings", rows[3],
                  (Button){.label = tr(ui, "Settings"), .icon = "gear"})) {
        app_go(app, (ScreenRoute){.screen = SCREEN_SETTINGS});
    }
    toggles(app, rows[4], rows[5]);
    Button restart = {
        .label = tr(ui, "Restart the battle"),
        .icon = "undo",
        .refusal = match->files.keeper.keep ? tr(ui, "An expedition gives no second try.") : NULL};
    if (ui_button(ui, "pause.restart", rows[6], restart)) {
        *dialog = DIALOG_RESTART;
    }
    const char *leave =
        is_play_test(match) ? tr(ui, "Back to the editor") : tr(ui, "Leave the battle");
    /* It saves before it asks, so that the question can truly say that the battle is kept. */
    if (ui_button(ui, "pause.leave", rows[7], (Button){.label = leave, .icon = "flag"}) &&
        autosave_match(app, match, game_leave_unsaved)) {
        *dialog = DIALOG_LEAVE;
    }
    ui_dialog_end(ui);
}

static IntentKind ask_about_idle_squads(Ui *ui, const Match *match, BattleDialog *dialog) {
    static const IntentKind intents[] = {INTENT_END_TURN_ANYWAY, INTENT_SHOW_IDLE, INTENT_NONE};
    int count = battle_idle_count(match_scenario(match), match_battle(match));
    Question question = {
        tr(ui, "End the turn?"),
        tr(ui, "Squads that could still move or attack: {count}", ARGS(INT_ARG("count", count))),
        .answers = {tr(ui, "End turn"), tr(ui, "Show me"), tr(ui, "Cancel")}};
    int answer = ui_ask(ui, "battle.idle", question);
    *dialog = answer == NONE ? *dialog : DIALOG_NONE;
    return answer == NONE ? INTENT_NONE : intents[answer];
}

/* Asks before restarting or leaving, unless there is nothing to lose by it. */
static IntentKind confirm(Ui *ui, const Match *match, BattleDialog *dialog, Question question) {
    bool leaves = *dialog == DIALOG_LEAVE;
    bool is_saved = !is_play_test(match) && match_deciding_team(match) != NONE;
    bool harmless = match_history(match)->done == 0 || (leaves && !is_saved);
    int answer = harmless ? 0 : ui_ask(ui, "battle.sure", question);
    if (answer != 0) {
        *dialog = answer == NONE ? *dialog : DIALOG_PAUSE;
        return INTENT_NONE;
    }
    *dialog = DIALOG_NONE;
    ui_wake_in(ui, 0);
    return leaves ? INTENT_LEAVE : INTENT_RESTART;
}

IntentKind battle_dialog(App *app, const Match *match, BattleDialog *dialog) {
    Ui *ui = app->ui;
    switch (*dialog) {
    case DIALOG_IDLE_SQUADS:
        return ask_about_idle_squads(ui, match, dialog);
    case DIALOG_RESTART:
        return confirm(ui, match, dialog,
                       (Question){tr(ui, "Restart the battle?"),
                                  tr(ui, "It begins again from the first round, with new dice."),
                                  .answers = {tr(ui, "Restart"), tr(ui, "Cancel")}});
    case DIALOG_LEAVE:
        return confirm(ui, match, dialog,
                       (Question){tr(ui, "Leave the battle?"),
                                  tr(ui, "The autosave keeps it as it stands."),
                                  .answers = {tr(ui, "Leave"), tr(ui, "Cancel")}});
    case DIALOG_PAUSE:
        pause_menu(app, match, dialog);
        break;
    case DIALOG_REVIEW:
    case DIALOG_NONE:
        break;
    }
    return INTENT_NONE;
}
