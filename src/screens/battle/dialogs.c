/* The pause menu, and the questions that a battle asks. */
#include "screens/battle/game.h"
#include "screens/reference/reference_screen.h"
#include "screens/saves/saves.h"
#include "screens/settings/settings_screen.h"

enum { MENU_WIDTH = 400, MENU_HEIGHT = 460, MENU_ROWS = 8 };

static const char *save_refusal(const Game *game) {
    if (game->options.play_test) {
        return N_("A map's trial run is not saved.");
    }
    return game->deploying ? N_("Begin the battle first.") : NULL;
}

void game_save(Game *game) {
    if (save_refusal(game)) {
        ui_toast(game->field.ui, tr(game->field.ui, save_refusal(game)));
        return;
    }
    BattleRecord record = game_record(game);
    save_screen_open(game->app, &record, game->seconds);
}

static void file_buttons(Game *game, Rect row) {
    Ui *ui = game->field.ui;
    const char *refusal = save_refusal(game);
    Button save = {
        .label = tr(ui, "Save"), .icon = "save", .refusal = refusal ? tr(ui, refusal) : NULL};
    Button load = {.label = tr(ui, "Load"), .icon = "folder", .disabled = game->options.play_test};
    if (ui_button(ui, "pause.save", rect_column(row, 0, 2, UI_GAP), save)) {
        game->dialog = DIALOG_NONE;
        game_save(game);
    }
    if (ui_button(ui, "pause.load", rect_column(row, 1, 2, UI_GAP), load)) {
        game->dialog = DIALOG_NONE;
        load_screen_open(game->app);
    }
}

static void toggles(Game *game, Rect first, Rect second) {
    Ui *ui = game->field.ui;
    Settings *settings = &game->app->settings;
    bool changed = ui_toggle(ui, "pause.ask", first, tr(ui, "Ask me how my squads react"),
                             &settings->ask_reactions);
    changed |=
        ui_toggle(ui, "pause.idle", second, tr(ui, "Warn of idle squads"), &settings->idle_warning);
    if (changed) {
        app_settings_changed(game->app);
    }
}

static void pause_menu(Game *game) {
    Ui *ui = game->field.ui;
    Rect room = ui_dialog_begin(ui, "pause", MENU_WIDTH, MENU_HEIGHT, tr(ui, "Paused"));
    Rect rows[MENU_ROWS];
    for (int i = 0; i < MENU_ROWS; i++) {
        rows[i] = rect_row(room, i, MENU_ROWS, UI_GAP);
    }
    Button resume = {.label = tr(ui, "Resume"), .gold = true, .back = true};
    if (ui_button(ui, "pause.resume", rows[0], resume) || ui_shortcut(ui, SHORTCUT_MENU)) {
        game->dialog = DIALOG_NONE;
    }
    file_buttons(game, rows[1]);
    if (ui_button(ui, "pause.reference", rows[2],
                  (Button){.label = tr(ui, "Reference"), .icon = "book"})) {
        reference_screen_open(game->app);
    }
    if (ui_button(ui, "pause.settings", rows[3],
                  (Button){.label = tr(ui, "Settings"), .icon = "gear"})) {
        settings_screen_open(game->app);
    }
    toggles(game, rows[4], rows[5]);
    if (ui_button(ui, "pause.restart", rows[6],
                  (Button){.label = tr(ui, "Restart the battle"), .icon = "undo"})) {
        game->dialog = DIALOG_RESTART;
    }
    const char *leave =
        game->options.play_test ? tr(ui, "Back to the editor") : tr(ui, "Leave the battle");
    if (ui_button(ui, "pause.leave", rows[7], (Button){.label = leave, .icon = "flag"})) {
        game->dialog = DIALOG_LEAVE;
    }
    ui_dialog_end(ui);
}

static void ask_about_idle_squads(Game *game) {
    enum { END_TURN, SHOW_ONE };
    Ui *ui = game->field.ui;
    Question question = {tr(ui, "End the turn?"),
                         tr(ui, "Squads that could still move or attack: {count}",
                            ARGS(INT_ARG("count", game_idle_count(game)))),
                         .answers = {tr(ui, "End turn"), tr(ui, "Show me"), tr(ui, "Cancel")}};
    int answer = ui_ask(ui, "battle.idle", question);
    game->dialog = answer == NONE ? game->dialog : DIALOG_NONE;
    if (answer == END_TURN) {
        game_end_turn(game);
    } else if (answer == SHOW_ONE) {
        orders_select(&game->orders, NONE);
        game_select_next(game, 1);
    }
}

/* Asks before `deed`, unless there is nothing to lose by it. */
static void confirm(Game *game, Question question, void (*deed)(Game *game)) {
    bool harmless = game->battle->history.done == 0 ||
                    (game->options.play_test && game->dialog == DIALOG_LEAVE);
    int answer = harmless ? 0 : ui_ask(game->field.ui, "battle.sure", question);
    if (answer == 0) {
        game->dialog = DIALOG_NONE;
        ui_wake_in(game->field.ui, 0);
        deed(game);
    } else if (answer != NONE) {
        game->dialog = DIALOG_PAUSE;
    }
}

void game_dialog(Game *game) {
    Ui *ui = game->field.ui;
    if (game->dialog == DIALOG_PAUSE) {
        pause_menu(game);
    } else if (game->dialog == DIALOG_IDLE_SQUADS) {
        ask_about_idle_squads(game);
    } else if (game->dialog == DIALOG_RESTART) {
        confirm(game,
                (Question){tr(ui, "Restart the battle?"),
                           tr(ui, "It begins again from the first round, with new dice."),
                           .answers = {tr(ui, "Restart"), tr(ui, "Cancel")}},
                game_restart);
    } else {
        confirm(game,
                (Question){tr(ui, "Leave the battle?"),
                           tr(ui, "The autosave keeps it as it stands."),
                           .answers = {tr(ui, "Leave"), tr(ui, "Cancel")}},
                game_leave);
    }
}
