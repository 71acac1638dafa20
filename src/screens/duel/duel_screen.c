#include "screens/duel/duel_screen.h"

#include "panels/saving.h"
#include "platform/audio/audio.h"
#include "screens/duel/duel_choices.h"
#include "screens/duel/duel_plates.h"

enum { LOG_WIDTH = 720, LOG_HEIGHT = 560, LOG_LINE = 24 };

typedef enum DuelDialog { DIALOG_NONE, DIALOG_LOG, DIALOG_LEAVE } DuelDialog;

typedef struct DuelScreen {
    Match match;
    DuelStage stage;
    DuelDialog dialog;
} DuelScreen;

/* Lets the computer choose until a person is asked, and hands what happens to the stage. */
static void play_on(App *app, DuelScreen *screen, const Choice *choice) {
    Match *match = &screen->match;
    int rounds = match->duel.now.rounds_played;
    if (choice) {
        match_choose(match, *choice);
    }
    match_run(match, &(Error){0});
    if (match->duel.now.rounds_played > rounds) {
        duel_stage_begin_round(&screen->stage, app, rounds + 1);
    }
    event_log_add_all(&screen->stage.events, &match->events);
    match->events.count = 0;
}

static bool is_between_people(const DuelScreen *screen) {
    return screen->match.seats[1].kind == SEAT_PERSON;
}

static const char *verdict(Ui *ui, const DuelScreen *screen) {
    int winner = duel_winner(&screen->match.duel.now);
    if (winner == NONE) {
        return tr(ui, "A draw");
    }
    if (is_between_people(screen)) {
        return winner == 0 ? tr(ui, "The blue side wins") : tr(ui, "The red side wins");
    }
    return winner == 0 ? tr(ui, "Victory") : tr(ui, "Defeat");
}

static void run_result(App *app, Rect area, DuelScreen *screen) {
    Ui *ui = app->ui;
    bool won = duel_winner(&screen->match.duel.now) == 0 || is_between_people(screen);
    if (!screen->match.files.has_replay) {
        audio_play_music(app->audio, MUSIC_NONE);
        audio_play(app->audio, won ? SOUND_VICTORY : SOUND_DEFEAT);
        keep_replay(app, &screen->match, NULL);
    }
    ui_label(ui, cut_top(&area, 70, UI_GAP), verdict(ui, screen),
             STYLE(FACE_NAME, 44, won ? COLOUR_GOLD : COLOUR_RED_LIGHT, ALIGN_CENTRE));
    Rect buttons = rect_centred(area, 480, 48);
    if (ui_button(ui, "duel.again", rect_column(buttons, 0, 2, UI_GAP),
                  (Button){.label = tr(ui, "Rematch"), .gold = true})) {
        app_pop(app);
        duel_screen_open(app, &screen->match.duel.record);
    }
    if (ui_button(ui, "duel.done", rect_column(buttons, 1, 2, UI_GAP),
                  (Button){.label = tr(ui, "Other squads"), .back = true})) {
        app_pop(app);
    }
}

static void run_narration(App *app, Rect area, DuelScreen *screen, bool skip) {
    Ui *ui = app->ui;
    Rect corner = cut_right(&area, 150, UI_GAP);
    duel_log_draw(ui, rect_inset(area, UI_GAP, 2), &screen->stage);
    Button button = {.label = tr(ui, "Skip"), .icon = "skip", .shortcut = SHORTCUT_SKIP};
    if (ui_button(ui, "duel.skip", cut_bottom(&corner, 40, 0), button) || skip) {
        duel_stage_finish(&screen->stage, app);
    }
}

static void run_buttons(App *app, Rect row, DuelScreen *screen) {
    Ui *ui = app->ui;
    if (ui_button(ui, "duel.log", rect_column(row, 0, 3, 6),
                  (Button){.icon = "log", .tooltip = tr(ui, "Log"), .shortcut = SHORTCUT_LOG})) {
        screen->dialog = DIALOG_LOG;
        ui_scroll_to(ui, "duel.log.lines", INT32_MAX);
    }
    Button book = {.icon = "book", .tooltip = tr(ui, "Reference"), .shortcut = SHORTCUT_REFERENCE};
    if (ui_button(ui, "duel.reference", rect_column(row, 1, 3, 6), book)) {
        app_go(app, (ScreenRoute){.screen = SCREEN_REFERENCE});
    }
    Button leave = {.icon = "close",
                    .tooltip = tr(ui, "Leave the duel"),
                    .back = true,
                    .shortcut = SHORTCUT_MENU};
    if (ui_button(ui, "duel.leave", rect_column(row, 2, 3, 6), leave)) {
        screen->dialog = DIALOG_LEAVE;
    }
}

static void run_log(Ui *ui, DuelScreen *screen) {
    Rect area = ui_dialog_begin(ui, "duel.log.dialog", LOG_WIDTH, LOG_HEIGHT, tr(ui, "Log"));
    Button close = {.label = tr(ui, "Close"), .back = true, .shortcut = SHORTCUT_LOG};
    if (ui_button(ui, "duel.log.close", rect_inset(cut_bottom(&area, 38, UI_GAP), 260, 0), close)) {
        screen->dialog = DIALOG_NONE;
    }
    area = ui_scroll_begin(ui, "duel.log.lines", area, screen->stage.log.count * LOG_LINE);
    for (int i = 0; i < screen->stage.log.count; i++) {
        const DuelLine *line = &screen->stage.log.items[i];
        ui_label(ui, cut_top(&area, LOG_LINE, 0), line->text,
                 line->is_heading ? style_sized(STYLE_HEADING, 15) : STYLE_PROSE);
    }
    ui_scroll_end(ui);
    ui_dialog_end(ui);
}

static void run_leaving(App *app, DuelScreen *screen) {
    Ui *ui = app->ui;
    int answer = ui_ask(ui, "duel.leaving",
                        (Question){tr(ui, "Leave the duel?"), tr(ui, "A duel cannot be resumed."),
                                   .answers = {tr(ui, "Leave"), tr(ui, "Cancel")}});
    screen->dialog = answer == NONE ? DIALOG_LEAVE : DIALOG_NONE;
    if (answer == 0 && keep_replay(app, &screen->match, app_pop)) {
        app_pop(app);
    }
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    DuelScreen *screen = state;
    const Duel *duel = &screen->match.duel.now;
    duel_stage_update(&screen->stage, app, 1);
    duel_stage_draw(&screen->stage, app);
    bool busy = duel_stage_is_busy(&screen->stage);
    bool skip = ui_touch(ui, "duel.arena", ui_screen(ui), TOUCH_NO_FOCUS | TOUCH_SILENT).clicked;
    Rect foot = ui_panel(ui, duel_foot(ui));
    ui_tooltips_above(ui, duel_foot(ui).y - 4);
    int losses[2] = {0, 0};
    if (busy) {
        run_narration(app, foot, screen, skip);
    } else if (duel_is_over(duel)) {
        run_result(app, foot, screen);
    } else {
        int side = match_deciding_team(&screen->match);
        DuelPick pick = duel_choices_run(app, foot, duel, side, is_between_people(screen));
        losses[!side] = pick.damage;
        if (pick.made) {
            play_on(app, screen, &pick.choice);
        }
    }
    bool round_is_open = busy || duel_is_over(duel) || duel_asked(duel) != NONE;
    int round = max_int(1, duel->rounds_played + !round_is_open);
    run_buttons(app, duel_plates_draw(app, &screen->stage, round, losses), screen);
    if (screen->dialog == DIALOG_LOG) {
        run_log(ui, screen);
    } else if (screen->dialog == DIALOG_LEAVE) {
        run_leaving(app, screen);
    }
}

static void shown(App *app, void *state) {
    const DuelScreen *screen = state;
    audio_play_music(app->audio, screen->match.files.has_replay ? MUSIC_NONE : MUSIC_BATTLE);
}

static bool closing(App *app, void *state) {
    DuelScreen *screen = state;
    return keep_replay(app, &screen->match, app_quit);
}

static void destroy(void *state) {
    DuelScreen *screen = state;
    duel_stage_free(&screen->stage);
    match_free(&screen->match);
    free(screen);
}

void duel_screen_open(App *app, const DuelRecord *terms) {
    static const ScreenType type = {
        .name = "duel", .frame = run_frame, .shown = shown, .closing = closing, .destroy = destroy};
    DuelScreen *screen = memory_alloc(1, sizeof *screen);
    DuelRecord seeded = *terms;
    seeded.seed = app_next_seed(app);
    Squad squads[2];
    duel_record_squads(terms, app->rules, squads);
    duel_stage_init(&screen->stage, app->rules, squads);
    screen->match.files.user_folder = app->user_folder.text;
    match_begin_recorded_duel(&screen->match, app->rules, &seeded);
    play_on(app, screen, NULL);
    app_push(app, &type, screen);
}
