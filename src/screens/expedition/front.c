/* The front page: the run in progress, and the rank and seed of a new one. */
#include <time.h>

#include "base/clock.h"
#include "panels/page.h"
#include "platform/audio/audio.h"
#include "screens/expedition/run_view.h"

enum {
    PAGE_WIDTH = 1100,
    PAGE_HEIGHT = 570,
    LEFT_WIDTH = 420,
    RANK_ROW = 31,
    RANK_GAP = 2,
    RANK_NAME_WIDTH = 168,
    BUTTON_HEIGHT = 50
};

static bool is_under_way(const RunView *view) {
    return view->session.has_run && !expedition_is_over(view->run);
}

void seed_row(const RunView *view, const char *id, Rect row, const Seed *seed) {
    Ui *ui = view->ui;
    Button copy = {.icon = "copy",
                   .tooltip = tr(ui, "Copy the seed. It gives a friend the same expedition.")};
    if (ui_button(ui, id, cut_right(&row, row.height + 4, 4), copy)) {
        window_set_clipboard(seed->text);
        ui_toast(ui, tr(ui, "The seed is copied."));
    }
    ui_well(ui, row);
    row = rect_inset(row, 10, 0);
    cut_left(&row, ui_label(ui, row, tr(ui, "Seed"), style_sized(STYLE_CAPTION, 14)), UI_GAP);
    ui_label_cut(ui, row, seed->text, STYLE_LABEL);
}

static void explain(Ui *ui, Rect room) {
    static const struct {
        const char *icon;
        const char *name;
        const char *text;
    } points[] = {
        {"expedition", N_("Cross three lands"),
         N_("Draft two squads, and choose your road past battles, shops and strangers to each "
            "land's boss.")},
        {"relic", N_("Build a party"),
         N_("Each victory offers recruits, moves, talents, items, or relics that bend the rules.")},
        {"skull", N_("Mind your wounds"),
         N_("They carry over, and undo is rationed. One lost battle ends it all.")},
        {"save", N_("Stop when you like"),
         N_("It takes an hour or so, and saves itself at every step.")},
    };
    for (int i = 0; i < COUNT_OF(points); i++) {
        Rect row = rect_row(room, i, COUNT_OF(points), UI_GAP);
        ui_well(ui, row);
        row = rect_inset(row, RUN_GUTTER, UI_GAP);
        ui_icon(ui, cut_left(&row, 52, UI_PADDING), points[i].icon);
        const char *text = tr(ui, points[i].text);
        row = rect_centred(
            row, row.width,
            min_int(row.height, 26 + ui_prose_height(ui, row.width, text, STYLE_PROSE)));
        ui_label(ui, cut_top(&row, 24, 2), tr(ui, points[i].name),
                 style_coloured(STYLE_NAME, COLOUR_GOLD));
        ui_prose(ui, row, text, STYLE_PROSE);
    }
}

static void draw_party(const RunView *view, Rect room) {
    enum { COLUMNS = 6, PORTRAIT = 62 };
    const Party *party = &view->run->party;
    for (int hero = 0; hero < party->hero_count; hero++) {
        scenery_wounded(view->app, rect_grid_cell(room, hero, COLUMNS, PORTRAIT, 6),
                        &party->heroes[hero], expedition_hero_hp(view->run, hero));
    }
}

static void run_in_progress(RunView *view, Rect room) {
    Ui *ui = view->ui;
    const Expedition *run = view->run;
    ui_label(ui, cut_top(&room, 30, 2), tr(ui, "Under way"), style_sized(STYLE_TITLE, 22));
    Rect picture = cut_top(&room, 150, UI_GAP);
    ui_picture_cover(
        ui, picture,
        ui_format(ui, "art/scenes/%s.svg",
                  *expedition_land(run)->backdrop ? expedition_land(run)->backdrop : "expedition"));
    ui_rounded_outline(ui, rect_inset(picture, -2, -2), 3, 2, COLOUR_EDGE);
    ui_label(ui, rect_inset(picture, UI_GAP, 0), tr(ui, expedition_land(run)->label.name),
             style_outlined(style_centred(STYLE_TITLE)));
    const Arg *args =
        ARGS(INT_ARG("rank", run->rank), INT_ARG("battles", run->tallies[TALLY_BATTLES]),
             INT_ARG("relics", run->relic_count));
    ui_label(ui, cut_top(&room, 22, UI_GAP),
             tr(ui, "Rank {rank}  ·  Battles won: {battles}  ·  Relics: {relics}", args),
             STYLE_PROSE);
    Rect buttons = cut_bottom(&room, BUTTON_HEIGHT, RUN_GUTTER);
    seed_row(view, "front.copy", cut_bottom(&room, UI_ROW, UI_GAP), &run->seed);
    draw_party(view, room);
    if (ui_button(ui, "front.give_up", cut_left(&buttons, 136, UI_GAP),
                  (Button){tr(ui, "Give up"), .icon = "flag"})) {
        view->scene.dialog = RUN_GIVE_UP;
    }
    if (ui_button(ui, "front.continue", buttons, (Button){tr(ui, "Continue"), .gold = true})) {
        run_enter(view);
        view->scene.dialog = view->session.bolts_lost > 0 ? RUN_VOLLEY_CUT : RUN_NO_DIALOG;
    }
}

static void records(RunView *view, Rect row) {
    Ui *ui = view->ui;
    FeatSet earned = logbook_feats(&view->session.logbook, &view->data);
    int count = 0;
    for (int i = 0; i < view->data.feat_count; i++) {
        count += (earned & feat_bit(i)) != 0;
    }
    const Arg *args = ARGS(INT_ARG("count", count), INT_ARG("all", view->data.feat_count));
    if (ui_button(ui, "front.feats", rect_column(row, 0, 2, UI_GAP),
                  (Button){tr(ui, "Feats: {count} / {all}", args), .icon = "crown"})) {
        view->scene.dialog = RUN_FEATS;
    }
    if (ui_button(ui, "front.past", rect_column(row, 1, 2, UI_GAP),
                  (Button){tr(ui, "Past runs"), .icon = "log"})) {
        view->scene.dialog = RUN_PAST;
    }
}

static bool has_typed_seed(const RunView *view) {
    Seed seed;
    return !seed_read(view->seed_text, &seed);
}

/* A friend's seed may be played at the friend's rank. */
static int highest_rank(const RunView *view) {
    return has_typed_seed(view) ? view->data.rank_count
                                : min_int(view->session.logbook.open_rank, view->data.rank_count);
}

static void rank_row(RunView *view, Rect row, int rank) {
    Ui *ui = view->ui;
    const char *id = ui_format(ui, "front.rank.%d", rank);
    bool is_open = rank <= highest_rank(view);
    if (!is_open) {
        ui_touch(ui, id, row, TOUCH_DISABLED);
        ui_tooltip(ui, row, NULL,
                   tr(ui, "Win at rank {rank} to open it.", ARGS(INT_ARG("rank", rank - 1))));
    } else if (ui_card(ui, id, row, rank == view->rank).clicked) {
        view->rank = rank;
    }
    bool applies = rank == view->rank || in_range(rank, 1, view->rank);
    Pixel ink = applies ? COLOUR_TEXT : is_open ? COLOUR_MUTED : COLOUR_FAINT;
    row = rect_inset(row, UI_GAP, 0);
    ui_label(ui, cut_left(&row, 26, UI_GAP), ui_format(ui, "%d", rank),
             style_coloured(STYLE_NUMBER, applies ? COLOUR_GOLD : ink));
    ui_icon_faded(ui, cut_right(&row, 20, 4),
                  !is_open  ? "lock"
                  : applies ? "check"
                            : NULL,
                  is_open ? 0 : 110);
    const Label *label = rank > 0 ? &view->data.ranks[rank - 1].label : NULL;
    ui_label(ui, cut_left(&row, RANK_NAME_WIDTH, UI_GAP),
             label ? tr(ui, label->name) : tr(ui, "Fair Weather"),
             style_coloured(STYLE_LABEL, ink));
    ui_label(ui, row, label ? tr(ui, label->description) : tr(ui, "No extra rules."),
             style_coloured(STYLE_PROSE, ink));
}

static void ranks(RunView *view, Rect room) {
    Ui *ui = view->ui;
    view->rank = min_int(view->rank, highest_rank(view));
    Rect caption = cut_top(&room, 20, 4);
    cut_left(&caption, ui_label(ui, caption, tr(ui, "RANK"), STYLE_CAPTION), UI_PADDING);
    ui_label(ui, caption, tr(ui, "Each adds one rule to those before it. A win opens the next."),
             STYLE_NOTE);
    Rect list = ui_scroll_begin(ui, "front.ranks", room,
                                (view->data.rank_count + 1) * (RANK_ROW + RANK_GAP) - RANK_GAP);
    for (int rank = 0; rank <= view->data.rank_count; rank++) {
        rank_row(view, cut_top(&list, RANK_ROW, RANK_GAP), rank);
    }
    ui_scroll_end(ui);
}

/* The date is the same all over the world, so that everyone has the same expedition. */
static Seed todays_seed(void) {
    time_t now = (time_t)(clock_date_nanoseconds() / 1000000000);
    const struct tm *date = gmtime(&now);
    return date ? seed_daily(date->tm_year + 1900, date->tm_mon + 1, date->tm_mday)
                : seed_daily(1970, 1, 1);
}

static void seed_controls(RunView *view, Rect row) {
    Ui *ui = view->ui;
    Seed today = todays_seed();
    bool is_daily = text_equal(view->seed_text, today.text);
    cut_left(&row, ui_label(ui, row, tr(ui, "Seed"), STYLE_LABEL), UI_GAP);
    Rect button = cut_right(&row, 190, UI_GAP);
    ui_text_field(ui, "front.seed", row,
                  (TextField){view->seed_text, sizeof view->seed_text,
                              tr(ui, "Leave it empty for a new one, or type a friend's."), false});
    Button daily = {tr(ui, "Today's seed"), "clock",
                    tr(ui, "Everyone has the same expedition today, at rank 0."),
                    .selected = is_daily};
    if (ui_button(ui, "front.daily", button, daily)) {
        text_copy(view->seed_text, sizeof view->seed_text, is_daily ? "" : today.text);
        view->rank = is_daily ? view->rank : 0;
    }
}

static void begin(RunView *view) {
    Seed seed;
    if (seed_read(view->seed_text, &seed)) {
        seed = seed_random(app_next_seed(view->app),
                           logbook_lacking(&view->session.logbook, &view->data));
    }
    Error error;
    if (!session_begin(&view->session, &seed, view->rank, &error)) {
        run_report_unsaved(view, &error);
    }
    view->seed_text[0] = 0;
    view->new_feats = 0;
    audio_play(view->app->audio, SOUND_PLAYER_TURN);
    run_enter(view);
}

static void new_run(RunView *view, Rect room) {
    Ui *ui = view->ui;
    Rect head = cut_top(&room, 30, 2);
    cut_left(&head, ui_label(ui, head, tr(ui, "A new expedition"), style_sized(STYLE_TITLE, 22)),
             UI_PADDING);
    Rect foot = cut_bottom(&room, BUTTON_HEIGHT, RUN_GUTTER);
    Rect seed = cut_bottom(&room, UI_ROW, UI_GAP);
    ranks(view, room);
    seed_controls(view, seed);
    const char *refusal = *view->seed_text ? seed_read(view->seed_text, &(Seed){0}) : NULL;
    Button start = {tr(ui, "Set out at rank {rank}", ARGS(INT_ARG("rank", view->rank))),
                    .gold = !is_under_way(view), .refusal = refusal ? tr(ui, refusal) : NULL};
    bool starts = ui_button(ui, "front.begin", foot, start);
    ui_label(ui, head, refusal ? tr(ui, refusal) : "",
             style_aligned(style_coloured(STYLE_PROSE, COLOUR_WARNING), ALIGN_RIGHT));
    if (starts && is_under_way(view)) {
        view->scene.dialog = RUN_REPLACE;
    } else if (starts) {
        begin(view);
    }
}

static void ask_to_give_up(RunView *view, bool begins_anew) {
    Ui *ui = view->ui;
    Question question = {
        tr(ui, "Give up the expedition under way?"),
        tr(ui, "It goes into the record as lost. The feats that it has earned are kept."),
        .answers = {tr(ui, "Give up"), tr(ui, "Cancel")}, .destroys = true};
    int answer = ui_ask(ui, "front.sure", question);
    view->scene.dialog = answer == NONE ? view->scene.dialog : RUN_NO_DIALOG;
    if (answer == 0 && begins_anew) {
        begin(view);
    } else if (answer == 0) {
        run_enter(view);
        run_request(view, (Decision){.kind = DECIDE_GIVE_UP});
    }
}

void front_frame(RunView *view) {
    Ui *ui = view->ui;
    RunDialog dialog = view->scene.dialog;
    Rect page = page_begin(view->app, "expedition", tr(ui, "Expedition"), PAGE_WIDTH, PAGE_HEIGHT);
    Rect right = page;
    Rect left = cut_left(&right, LEFT_WIDTH, RUN_GUTTER);
    Rect buttons = cut_bottom(&left, BUTTON_HEIGHT, RUN_GUTTER);
    if (is_under_way(view)) {
        run_in_progress(view, ui_panel(ui, left));
    } else {
        explain(ui, ui_panel(ui, left));
    }
    records(view, buttons);
    new_run(view, ui_panel(ui, right));
    page_end(view->app, page);
    ui_default_focus(ui, is_under_way(view) ? "front.continue" : "front.begin");
    if (dialog == RUN_FEATS) {
        feats_dialog(view);
    } else if (dialog == RUN_PAST) {
        past_runs_dialog(view);
    } else if (dialog == RUN_GIVE_UP || dialog == RUN_REPLACE) {
        ask_to_give_up(view, dialog == RUN_REPLACE);
    }
}
