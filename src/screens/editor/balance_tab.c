/* The balance test: its settings and its results. */
#include "screens/editor/inspector.h"

enum { GAMES_STEP = 10, GAMES_MOST = 1000, FIGURE_HEIGHT = 24, BAR_HEIGHT = 14 };

void balance_player_row(Form *form, SimSetup *setup, Team team) {
    static const char *const kinds[] = {[AI_RANDOM] = N_("Random"),
                                        [AI_GREEDY] = N_("Greedy"),
                                        [AI_TACTICIAN] = N_("Tactician"),
                                        [AI_HASTY] = N_("Hasty"),
                                        [AI_STRATEGIST] = N_("Strategist")};
    KIND_CHECK(kinds, AI_KIND_COUNT);
    Ui *ui = form->ui;
    int kind = setup->players[team];
    ui_picker(ui, ui_format(ui, "editor.balance.%s", team_ids[team]),
              form_row(form, team == TEAM_PLAYER ? tr(ui, "Player") : tr(ui, "Enemy")), &kind,
              (Choices){kinds, AI_KIND_COUNT, NULL, true});
    setup->players[team] = kind;
}

static void start_button(Form *form, BalanceTab *tab, Rect rect) {
    Ui *ui = form->ui;
    if (tab->test.running) {
        tab->test.running = !ui_button(ui, "editor.balance.cancel", rect,
                                       (Button){.label = tr(ui, "Cancel"), .icon = "close"});
    } else if (ui_button(ui, "editor.balance.start", rect,
                         (Button){tr(ui, "Test the balance"), "scales",
                                  .refusal = depict_refusal(form->ui, form->draft)})) {
        tab->setup.seed = app_next_seed(form->app);
        Error error;
        if (!balance_start(&tab->test, form->draft, &tab->setup, &error)) {
            app_show_error(form->app, tr(ui, "The map cannot be played"), tr_error(ui, &error));
        }
    }
}

static void figure_row(Form *form, const char *label, const char *value, Pixel colour) {
    Rect row = cut_top(&form->room, FIGURE_HEIGHT, 2);
    ui_label(form->ui, cut_right(&row, row.width / 3, 0), value,
             style_coloured(STYLE_NUMBER, colour));
    ui_label(form->ui, row, label, STYLE_FORM_LABEL);
}

static void results(Form *form, const Sim *sim) {
    Ui *ui = form->ui;
    const SimTally *tally = &sim->tally;
    figure_row(form, tr(ui, "Games played"),
               ui_format(ui, "%d / %d", tally->games, sim->setup.games), COLOUR_TEXT);
    ui_bar(ui, cut_top(&form->room, BAR_HEIGHT, UI_GAP),
           (Bar){tally->games, sim->setup.games, 0, COLOUR_GOLD});
    if (tally->games == 0) {
        return;
    }
    int wins = tally->wins[TEAM_PLAYER];
    figure_row(form, tr(ui, "The player wins"),
               ui_format(ui, "%d%%", (100 * wins + tally->games / 2) / tally->games),
               COLOUR_BLUE_LIGHT);
    ui_bar(ui, cut_top(&form->room, BAR_HEIGHT, UI_GAP), (Bar){wins, tally->games, 0, COLOUR_BLUE});
    figure_row(form, tr(ui, "Rounds in a game"),
               ui_format(ui, "%.1f", (double)tally->rounds / tally->games), COLOUR_TEXT);
    figure_row(form, tr(ui, "Clashes in a game"),
               ui_format(ui, "%.1f", (double)tally->clashes / tally->games), COLOUR_TEXT);
}

void balance_tab(Form *form, Rect rect, BalanceTab *tab) {
    Ui *ui = form->ui;
    form_begin(form, "editor.balance", rect, 0);
    form_stepper(form, "editor.balance.games", form_row(form, tr(ui, "Games")), &tab->setup.games,
                 (Span){GAMES_STEP, GAMES_MOST, GAMES_STEP});
    balance_player_row(form, &tab->setup, TEAM_PLAYER);
    balance_player_row(form, &tab->setup, TEAM_ENEMY);
    start_button(form, tab, cut_top(&form->room, UI_ROW, UI_GAP));
    const char *note = tr(ui, "The computer plays both sides many times, while you go on editing.");
    if (tab->test.started) {
        results(form, &tab->test.sim);
        note = tab->test.version == draft_version(form->draft)
                   ? tr(ui, "The red tiles show where fighters fell, and how many.")
                   : tr(ui, "The map has changed since these games began.");
    }
    form_note(form, note);
    form_end(form);
}
