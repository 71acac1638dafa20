#include "screens/duel/duel_screen.h"

#include "ai/duel_ai.h"
#include "platform/audio/audio.h"
#include "screens/duel/duel_choices.h"
#include "screens/duel/duel_scene.h"
#include "screens/reference/reference_screen.h"
#include "screens/saves/saves.h"

enum { LOG_WIDTH = 720, LOG_HEIGHT = 560, LOG_LINE = 24 };

typedef enum DuelDialog { DIALOG_NONE, DIALOG_LOG, DIALOG_LEAVE } DuelDialog;

typedef struct DuelScreen {
    Duel duel;
    DuelRecord record;
    DuelStage stage;
    Random random;
    Choice choices[2];
    int chosen; /* how many sides have chosen for the next round */
    DuelDialog dialog;
    bool kept; /* its replay */
} DuelScreen;

static int side_to_choose(const DuelScreen *screen) {
    int asked = duel_asked(&screen->duel);
    return asked == NONE ? screen->chosen : asked;
}

static void take_choice(App *app, DuelScreen *screen, Choice choice) {
    const Rules *rules = app->rules;
    EventLog *events = &screen->stage.events;
    if (duel_asked(&screen->duel) != NONE) {
        ARRAY_PUSH(&screen->record.commands, (DuelCommand){.answer = choice.slot});
        duel_answer(&screen->duel, rules, choice.slot, NULL, events);
        return;
    }
    screen->choices[screen->chosen++] = choice;
    if (screen->chosen == 2) {
        screen->chosen = 0;
        duel_stage_begin_round(&screen->stage, app, screen->duel.rounds_played + 1);
        ARRAY_PUSH(&screen->record.commands,
                   (DuelCommand){{screen->choices[0], screen->choices[1]}, NONE});
        duel_play_round(&screen->duel, rules, screen->choices, NULL, events);
    }
}

static void let_the_computer_choose(App *app, DuelScreen *screen) {
    const Rules *rules = app->rules;
    const Duel *duel = &screen->duel;
    while (!duel_is_over(duel) &&
           screen->record.players[side_to_choose(screen)] != PLAYED_BY_PERSON) {
        int side = side_to_choose(screen);
        AiKind kind = screen->record.players[side];
        Choice choice = {CHOICE_SWITCH, 0};
        if (duel_asked(duel) == NONE) {
            choice = duel_ai_choose(kind, rules, duel, side, &screen->random);
        } else {
            choice.slot = (uint8_t)duel_ai_replace(kind, rules, duel, &screen->random);
        }
        take_choice(app, screen, choice);
    }
}

static void keep_replay(App *app, DuelScreen *screen) {
    if (!screen->kept && screen->record.commands.count > 0) {
        replay_keep_duel(app, &screen->record);
    }
    screen->kept = true;
}

static bool is_between_people(const DuelScreen *screen) {
    return screen->record.players[1] == PLAYED_BY_PERSON;
}

static const char *verdict(Ui *ui, const DuelScreen *screen) {
    int winner = duel_winner(&screen->duel);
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
    bool won = duel_winner(&screen->duel) == 0 || is_between_people(screen);
    if (!screen->kept) {
        audio_play_music(app->audio, MUSIC_NONE);
        audio_play(app->audio, won ? SOUND_VICTORY : SOUND_DEFEAT);
        keep_replay(app, screen);
    }
    ui_label(ui, cut_top(&area, 70, UI_GAP), verdict(ui, screen),
             STYLE(FACE_NAME, 44, won ? COLOUR_GOLD : COLOUR_RED_LIGHT, ALIGN_CENTRE));
    Rect buttons = rect_centred(area, 480, 48);
    if (ui_button(ui, "duel.again", rect_column(buttons, 0, 2, UI_GAP),
                  (Button){.label = tr(ui, "Rematch"), .gold = true})) {
        app_pop(app);
        duel_screen_open(app, &screen->record);
    }
    if (ui_button(ui, "duel.done", rect_column(buttons, 1, 2, UI_GAP),
                  (Button){.label = tr(ui, "Other squads"), .back = true})) {
        app_pop(app);
    }
}

static void run_telling(App *app, Rect area, DuelScreen *screen, bool skip) {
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
        reference_screen_open(app);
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
                        (Question){tr(ui, "Leave the duel?"),
                                   tr(ui, "What has been played is kept as a replay."),
                                   .answers = {tr(ui, "Leave"), tr(ui, "Cancel")}});
    screen->dialog = answer == NONE ? DIALOG_LEAVE : DIALOG_NONE;
    if (answer == 0) {
        keep_replay(app, screen);
        app_pop(app);
    }
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    DuelScreen *screen = state;
    const Duel *duel = &screen->duel;
    duel_stage_update(&screen->stage, app, 1);
    duel_scene_draw(app, &screen->stage);
    bool busy = duel_stage_is_busy(&screen->stage);
    bool skip = ui_touch(ui, "duel.arena", ui_screen(ui), TOUCH_NO_FOCUS | TOUCH_SILENT).clicked;
    Rect foot = ui_panel(ui, duel_foot(ui));
    ui_tooltips_above(ui, duel_foot(ui).y - 4);
    int losses[2] = {0, 0};
    if (busy) {
        run_telling(app, foot, screen, skip);
    } else if (duel_is_over(duel)) {
        run_result(app, foot, screen);
    } else {
        int side = side_to_choose(screen);
        DuelPick pick = duel_choices_run(app, foot, duel, side, is_between_people(screen));
        losses[!side] = pick.damage;
        if (pick.made) {
            take_choice(app, screen, pick.choice);
            let_the_computer_choose(app, screen);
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
    audio_play_music(app->audio, screen->kept ? MUSIC_NONE : MUSIC_BATTLE);
}

static bool closing(App *app, void *state) {
    keep_replay(app, state);
    return true;
}

static void destroy(App *app, void *state) {
    (void)app;
    DuelScreen *screen = state;
    duel_stage_free(&screen->stage);
    free(screen->record.commands.items);
    free(screen);
}

void duel_screen_open(App *app, const DuelRecord *terms) {
    static const ScreenType type = {
        .name = "duel", .frame = run_frame, .shown = shown, .closing = closing, .destroy = destroy};
    DuelScreen *screen = memory_alloc(1, sizeof *screen);
    screen->record = *terms;
    screen->record.commands.items = NULL;
    screen->record.commands.count = screen->record.commands.capacity = 0;
    screen->record.seed = app_next_seed(app);
    screen->random.state = hash_mix(screen->record.seed, 1);
    Squad squads[2];
    duel_record_squads(&screen->record, app->rules, squads);
    duel_stage_init(&screen->stage, app->rules, squads);
    duel_start(&screen->duel, app->rules, squads, screen->record.seed, NULL, &screen->stage.events);
    let_the_computer_choose(app, screen);
    app_push(app, &type, screen);
}
