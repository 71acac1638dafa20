/* The dialog in which the computer plays every battle of the campaign, with a row for each. */
#include "screens/editor/campaign_tab.h"
#include "screens/editor/inspector.h"

enum {
    WIDTH = 900,
    HEIGHT = 600,
    ROW = 30,
    ROW_GAP = 2,
    FIGURE_WIDTH = 84,
    BAR_WIDTH = 200,
    BAR_HEIGHT = 12,
    BUTTON_WIDTH = 190,
    GAMES_STEP = 10,
    GAMES_MOST = 1000,
};

typedef enum Column {
    COLUMN_STARS,
    COLUMN_ROUNDS,
    COLUMN_WINS,
    COLUMN_GAMES,
    COLUMN_LEVEL,
    COLUMN_COUNT
} Column;

void balance_table_open(TabContext *context, BalanceTable *table) {
    SimSetup setup = table->setup.games ? table->setup : balance_default_setup();
    campaign_balance_stop(&table->balance);
    *table = (BalanceTable){true, setup, table->has_own_opponent,
                            .form = {.app = context->app, .ui = context->ui}};
    table->setup.seed = app_next_seed(context->app);
    table->revision = NONE;
}

static void start(BalanceTable *table) {
    SimSetup setup =
        table->has_own_opponent ? campaign_balance_with_own_opponent(table->setup) : table->setup;
    campaign_balance_start(&table->balance, &setup);
}

static void opponent_rows(BalanceTable *table) {
    Ui *ui = table->form.ui;
    Rect row = cut_top(&table->form.room, EDITOR_ROW, EDITOR_GAP);
    ui_toggle(ui, "balance.own_opponent", row, tr(ui, "Against the game's own opponent"),
              &table->has_own_opponent);
    ui_tooltip(ui, row, NULL,
               tr(ui, "The enemy thinks as it will against a player at this difficulty. The test "
                      "takes longer."));
    if (!table->has_own_opponent) {
        balance_player_row(&table->form, &table->setup, TEAM_ENEMY);
    }
}

static void setup_rows(BalanceTable *table, Rect rect) {
    Form *form = &table->form;
    Ui *ui = form->ui;
    form->room = rect_column(rect, 0, 2, 2 * UI_PADDING);
    balance_player_row(form, &table->setup, TEAM_PLAYER);
    opponent_rows(table);
    form->room = rect_column(rect, 1, 2, 2 * UI_PADDING);
    int difficulty = table->setup.difficulty;
    ui_tabs(ui, "balance.difficulty", form_row(form, tr(ui, "Difficulty")), &difficulty,
            (Choices){difficulty_names, DIFFICULTY_COUNT, NULL, true});
    table->setup.difficulty = difficulty;
    form_stepper(form, "balance.games", form_row(form, tr(ui, "Games")), &table->setup.games,
                 (Span){GAMES_STEP, GAMES_MOST, GAMES_STEP});
}

/* From the right. Returns the place of the bar of wins, and leaves the name's in `row`. */
static Rect draw_cells(Ui *ui, Rect *row, const char *const cells[COLUMN_COUNT], TextStyle style) {
    Rect bar = {0};
    for (int i = 0; i < COLUMN_COUNT; i++) {
        bar = i == COLUMN_WINS ? cut_right(row, BAR_WIDTH, UI_GAP) : bar;
        ui_label(ui, cut_right(row, FIGURE_WIDTH, 0), cells[i] ? cells[i] : "–",
                 style_aligned(style, ALIGN_RIGHT));
    }
    return bar;
}

static const char *share_of(Ui *ui, int part, int whole) {
    return ui_format(ui, "%d%%", (100 * part + whole / 2) / whole);
}

static void chapter_row(Ui *ui, Rect row, const CampaignDraft *draft, int index,
                        const SimTally *tally) {
    const Chapter *chapter = &draft->campaign.chapters[index];
    const Draft *map = draft->drafts[index];
    const char *cells[COLUMN_COUNT] = {[COLUMN_LEVEL] = ui_format(ui, "%d", chapter->level)};
    int wins = tally->wins[TEAM_PLAYER];
    if (tally->games > 0) {
        cells[COLUMN_GAMES] = ui_format(ui, "%d", tally->games);
        cells[COLUMN_WINS] = share_of(ui, wins, tally->games);
        bool has_stars = map && map->survey.scenario.star_count == STARS_MAX;
        cells[COLUMN_STARS] = has_stars ? share_of(ui, tally->three_stars, tally->games) : NULL;
        cells[COLUMN_ROUNDS] = ui_format(ui, "%.1f", (double)tally->rounds / tally->games);
    }
    ui_well(ui, row);
    row = rect_inset(row, UI_PADDING, 0);
    Rect bar = draw_cells(ui, &row, cells, STYLE_LABEL);
    if (tally->games > 0) {
        ui_bar(ui, rect_centred(bar, bar.width, BAR_HEIGHT),
               (Bar){wins, tally->games, 0, COLOUR_BLUE});
    }
    ui_label_cut(ui, row, chapter_title(ui, chapter), STYLE_LABEL);
}

static void draw_table(TabContext *context, const CampaignBalance *balance, Rect rect) {
    Ui *ui = context->ui;
    const Campaign *campaign = &context->campaign->campaign;
    const char *captions[COLUMN_COUNT] = {[COLUMN_STARS] = tr(ui, "Three stars"),
                                          [COLUMN_ROUNDS] = tr(ui, "Rounds"),
                                          [COLUMN_WINS] = tr(ui, "Wins"),
                                          [COLUMN_GAMES] = tr(ui, "Games"),
                                          [COLUMN_LEVEL] = tr(ui, "Level")};
    int battles = 0;
    for (int i = 0; i < campaign->chapter_count; i++) {
        battles += chapter_has_battle(&campaign->chapters[i]);
    }
    Rect rows = ui_scroll_begin(ui, "balance.table", rect, (battles + 1) * (ROW + ROW_GAP));
    Rect header = rect_inset(cut_top(&rows, ROW, ROW_GAP), UI_PADDING, 0);
    draw_cells(ui, &header, captions, STYLE_FORM_LABEL);
    ui_label(ui, header, tr(ui, "Chapter"), STYLE_FORM_LABEL);
    for (int i = 0; i < campaign->chapter_count; i++) {
        if (chapter_has_battle(&campaign->chapters[i])) {
            chapter_row(ui, cut_top(&rows, ROW, ROW_GAP), context->campaign, i,
                        &balance->tallies[i]);
        }
    }
    ui_scroll_end(ui);
}

static void buttons(TabContext *context, BalanceTable *table, Rect row) {
    Ui *ui = context->ui;
    CampaignBalance *balance = &table->balance;
    if (ui_button(ui, "balance.close", cut_right(&row, BUTTON_WIDTH * 2 / 3, UI_GAP),
                  (Button){tr(ui, "Close"), .back = true})) {
        campaign_balance_stop(balance);
        table->is_open = false;
    }
    if (ui_button(ui, "balance.start", cut_right(&row, BUTTON_WIDTH, UI_GAP),
                  (Button){tr(ui, "Test the balance"), "scales", .gold = true})) {
        table->setup.seed = app_next_seed(context->app);
        start(table);
    }
    ui_label(ui, row, tr(ui, "Each battle is played with the squads that its map has."),
             STYLE_NOTE);
}

void balance_table_show(TabContext *context, BalanceTable *table) {
    if (!table->is_open) {
        return;
    }
    Ui *ui = context->ui;
    /* It starts as it opens, and again if another program changes the rules under the games. */
    if (table->revision != context->project->revision) {
        start(table);
        table->revision = context->project->revision;
    }
    campaign_balance_advance(&table->balance, context->campaign, BALANCE_SECONDS_A_FRAME);
    if (table->balance.running) {
        ui_animate(ui);
    }
    Rect room =
        ui_dialog_begin(ui, "balance", WIDTH, HEIGHT, tr(ui, "The balance of every chapter"));
    setup_rows(table, cut_top(&room, 3 * (EDITOR_ROW + EDITOR_GAP), 0));
    Rect row = cut_bottom(&room, UI_ROW, UI_GAP);
    draw_table(context, &table->balance, room);
    buttons(context, table, row);
    ui_dialog_end(ui);
}
