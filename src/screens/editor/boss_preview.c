/* The preview beside a boss's states: the marks of one, and a sample of the draws. */
#include "panels/hud.h"
#include "screens/editor/boss_page.h"
#include "view/text/describe.h"

#define GRASS_LIGHT 0xff5f9a4cU
#define GRASS_DARK 0xff578f46U

enum {
    CELL_MAX = 40,
    WORDS_HEIGHT = 54,
    LINE = 20,
    SEQUENCE_HEIGHT = 54,
    TALLY_ROW = 18,
    TALLY_COLUMNS = 2,
    PERCENT_WIDTH = 38,
};

static Rect tiles_rect(Rect board, Tile at, int size) {
    int cell = board.width / TRIAL_WIDTH;
    return (Rect){board.x + at.x * cell, board.y + at.y * cell, size * cell, size * cell};
}

static void draw_tile(Ui *ui, Rect rect, Tile tile, unsigned marks) {
    static const Pixel colours[] = {
        [MARK_BLOW] = 0xe0e23a3eU, [MARK_SHOCKWAVE] = 0xe0ffa23aU, [MARK_TRAIL] = 0xe08e58c0U};
    KIND_CHECK(colours, KIND_COUNT(MARK_KINDS));
    ui_fill(ui, rect, (tile.x + tile.y) % 2 ? GRASS_DARK : GRASS_LIGHT);
    if (marks) {
        ui_rounded(ui, rect_inset(rect, 1, 1), 3, colours[lowest_bit(marks)]);
    }
}

static void draw_pieces(const BossPage *page, App *app, const Boss *boss, Rect board) {
    Ui *ui = app->ui;
    const StateSample *sample = &page->marks;
    Tile start = tile_at(TRIAL_BOSS_X, TRIAL_BOSS_Y);
    if (!tile_equal(sample->boss_after, start)) {
        ui_rounded_outline(ui, tiles_rect(board, sample->boss_after, BOSS_SIZE), 6, 2, COLOUR_TEXT);
    }
    Figure figure = figure_of_boss(boss, TEAM_ENEMY);
    figure.faces_left = page->squad.x < TRIAL_BOSS_X;
    figure_draw(ui, app->art, tiles_rect(board, start, BOSS_SIZE), figure);
    Id summoned = boss->states[page->state].summons[0];
    for (int i = 0; summoned != NONE && i < sample->summoned_count; i++) {
        figure_draw(ui, app->art, tiles_rect(board, sample->summoned[i], 1),
                    figure_of_fighter(&app->rules->fighters[summoned], TEAM_ENEMY));
    }
    figure_draw_medallion(ui, app->art, tiles_rect(board, page->squad, 1),
                          figure_of_fighter(&app->rules->fighters[0], TEAM_PLAYER));
}

static void show_board(BossPage *page, App *app, const Boss *boss, Rect board) {
    Ui *ui = app->ui;
    Area tiles = area_of_size(TRIAL_WIDTH, TRIAL_HEIGHT);
    for (int i = 0; i < area_tile_count(tiles); i++) {
        Tile tile = area_tile(tiles, i);
        draw_tile(ui, tiles_rect(board, tile, 1), tile, page->marks.marks[tile.y][tile.x]);
    }
    draw_pieces(page, app, boss, board);
    int cell = board.width / TRIAL_WIDTH;
    Point pointer = ui_pointer(ui);
    Tile pointed = tile_at((pointer.x - board.x) / cell, (pointer.y - board.y) / cell);
    if (ui_touch(ui, "rules.boss.board", board, TOUCH_NO_FOCUS).held &&
        rect_contains(board, pointer) &&
        !area_contains(area_square(tile_at(TRIAL_BOSS_X, TRIAL_BOSS_Y), BOSS_SIZE), pointed)) {
        page->squad = pointed;
    }
    ui_tooltip(ui, board, NULL,
               tr(ui, "Red is the blow, orange a shockwave and purple a trail. The white frame is "
                      "where the boss ends up."));
}

static const char *first_fight(Ui *ui, const DrawSample *draws, const Boss *boss) {
    const char *text = "";
    for (int i = 0; i < TRIAL_DRAWS && draws->first_fight[i] != NONE; i++) {
        text = ui_format(ui, "%s%s%s", text, i ? " → " : "",
                         tr(ui, boss->states[draws->first_fight[i]].label.name));
    }
    return text;
}

static int tally_height(const Boss *boss) {
    return (boss->state_count + TALLY_COLUMNS - 1) / TALLY_COLUMNS * TALLY_ROW;
}

static void show_tally(Ui *ui, const DrawSample *draws, const Boss *boss, Rect rect) {
    int total = max_int(draws->total, 1);
    for (int i = 0; i < boss->state_count; i++) {
        Rect row = {rect.x, rect.y + i / TALLY_COLUMNS * TALLY_ROW, rect.width, TALLY_ROW};
        row = rect_column(row, i % TALLY_COLUMNS, TALLY_COLUMNS, 2 * UI_GAP);
        ui_label(ui, cut_right(&row, PERCENT_WIDTH, 0),
                 hud_percent(ui, (double)draws->counts[i] / total),
                 STYLE(FACE_LABEL, 12, COLOUR_TEXT, ALIGN_RIGHT));
        ui_bar(ui, rect_inset(cut_right(&row, row.width / 2, 2), 0, 4),
               (Bar){draws->counts[i], total, 0, COLOUR_GOLD});
        ui_label_cut(ui, row, tr(ui, boss->states[i].label.name), STYLE_CAPTION);
    }
}

static void show_draws(BossPage *page, App *app, const Boss *boss, Rect *room) {
    Ui *ui = app->ui;
    show_tally(ui, &page->draws, boss, cut_bottom(room, tally_height(boss), 0));
    ui_label(ui, cut_bottom(room, LINE, 0),
             tr(ui, "In {count} draws, against a squad that stands still:",
                ARGS(INT_ARG("count", page->draws.total))),
             STYLE_NOTE);
    Rect sequence = cut_bottom(room, SEQUENCE_HEIGHT, 2);
    ui_prose(ui, sequence,
             ui_prose_page(ui, sequence, first_fight(ui, &page->draws, boss),
                           style_sized(STYLE_PROSE, 13), 0)
                 .text,
             style_sized(STYLE_PROSE, 13));
    Rect row = cut_bottom(room, EDITOR_ROW, EDITOR_GAP);
    Button again = {tr(ui, "Draw again"), .icon = "dice"};
    page->seed += ui_button(ui, "rules.boss.again",
                            cut_right(&row, ui_button_width(ui, row.height, again), UI_GAP), again);
    ui_label(ui, row, tr(ui, "A sample fight"), style_coloured(STYLE_LABEL, COLOUR_GOLD));
}

void boss_page_preview(BossPage *page, App *app, Id boss, Rect rect) {
    Ui *ui = app->ui;
    const Boss *shown = &app->rules->bosses[boss];
    const BossState *state = &shown->states[page->state];
    Rect lower = rect;
    show_draws(page, app, shown, &lower);
    ui_label(ui, cut_top(&lower, LINE, 2), tr(ui, "Click a tile to move the squad."), STYLE_NOTE);
    int cell = min_int(min_int(lower.width / TRIAL_WIDTH, CELL_MAX),
                       (lower.height - WORDS_HEIGHT - 2 * EDITOR_GAP) / TRIAL_HEIGHT);
    Rect board = cut_top(&lower, cell * TRIAL_HEIGHT, EDITOR_GAP);
    show_board(page, app, shown, rect_centred(board, cell * TRIAL_WIDTH, board.height));
    Wording words = describe_boss_state(ui_catalogue(ui), app->rules, state);
    wording_append(&words, describe_boss_sequels(ui_catalogue(ui), shown, state).text);
    TextStyle style = style_sized(STYLE_PROSE, 13);
    int height = ui_prose_height(ui, lower.width - 2 * UI_GAP, words.text, style);
    ui_prose(ui, ui_scroll_begin(ui, "rules.boss.words", lower, height), words.text, style);
    ui_scroll_end(ui);
}
