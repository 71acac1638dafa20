#include "screens/battle/replay_screen.h"

#include "screens/battle/highlights.h"
#include "screens/battle/hud.h"
#include "screens/battle/panels.h"

enum { FAST_PACE = 3, CONTROL_COUNT = 5 };

typedef struct Viewer {
    Replay *replay;
    Battlefield field;
    Highlights highlights;
    BossOutlook outlook;
    int step; /* how many have been handed to the stage */
    bool playing;
    bool stepping; /* to the end of the step under way */
    bool fast;
} Viewer;

static void go_to(Viewer *viewer, int step) {
    const Replay *replay = viewer->replay;
    viewer->step = clamp_int(step, 0, replay->steps.count);
    int events = viewer->step == replay->steps.count
                     ? replay->events.count
                     : replay->steps.items[viewer->step].first_event;
    battlefield_jump(&viewer->field, &replay->battle->history.start, replay->events.items, events);
}

static bool is_at_end(const Viewer *viewer) {
    return viewer->step == viewer->replay->steps.count;
}

static void play_step(Viewer *viewer) {
    const ReplayStep *step = &viewer->replay->steps.items[viewer->step++];
    if (step->event_count > 0) {
        stage_play(viewer->field.stage, &viewer->replay->events.items[step->first_event],
                   step->event_count);
    }
}

static void advance(Viewer *viewer) {
    BattleStage *stage = viewer->field.stage;
    if (!stage_is_busy(stage)) {
        viewer->stepping = false;
        viewer->playing &= !is_at_end(viewer);
        if (viewer->playing) {
            play_step(viewer);
        }
    }
    double pace = viewer->fast ? FAST_PACE : 1;
    stage_set_pace(stage, viewer->playing || viewer->stepping || !stage_is_busy(stage) ? pace : 0);
    stage_update(stage, viewer->field.ui, &viewer->field.camera);
    if (viewer->playing && stage_dialogue(stage) == NONE) {
        ui_animate(viewer->field.ui);
    }
}

static void step_forward(Viewer *viewer) {
    if (stage_is_busy(viewer->field.stage)) {
        go_to(viewer, viewer->step);
    }
    if (!is_at_end(viewer)) {
        play_step(viewer);
    }
    viewer->playing = false;
    viewer->stepping = true;
}

static void transport(Viewer *viewer, Rect row) {
    enum { REWIND, BACK, PLAY, STEP, FAST };
    static const char *const ids[CONTROL_COUNT] = {"replay.rewind", "replay.back", "replay.play",
                                                   "replay.step", "replay.fast"};
    Ui *ui = viewer->field.ui;
    Button buttons[CONTROL_COUNT] = {
        {.icon = "undo", .tooltip = tr(ui, "Back to the start"), .key = KEY_HOME},
        {.icon = "arrow-left", .tooltip = tr(ui, "One step back"), .key = ','},
        {.icon = viewer->playing ? "pause" : "play",
         .tooltip = viewer->playing ? tr(ui, "Pause") : tr(ui, "Play"),
         .gold = true,
         .shortcut = SHORTCUT_SKIP},
        {.icon = "arrow-right", .tooltip = tr(ui, "One step on"), .key = '.'},
        {.icon = "fast", .tooltip = tr(ui, "Speed up"), .selected = viewer->fast},
    };
    int pressed = NONE;
    for (int i = 0; i < CONTROL_COUNT; i++) {
        if (ui_button(ui, ids[i], rect_column(row, i, CONTROL_COUNT, HUD_GAP), buttons[i])) {
            pressed = i;
        }
    }
    if (pressed == REWIND || pressed == BACK) {
        viewer->playing = false;
        go_to(viewer, pressed == BACK ? viewer->step - 1 : 0);
    } else if (pressed == PLAY) {
        viewer->playing = !viewer->playing;
        if (viewer->playing && is_at_end(viewer) && !stage_is_busy(viewer->field.stage)) {
            go_to(viewer, 0);
        }
    } else if (pressed == STEP) {
        step_forward(viewer);
    }
    viewer->fast ^= pressed == FAST;
}

static void controls(Viewer *viewer) {
    Ui *ui = viewer->field.ui;
    int count = viewer->replay->steps.count;
    Rect room = ui_panel(ui, viewer->field.layout.corner);
    ui_label(ui, cut_top(&room, 22, 0),
             tr(ui, "Step {step} of {count}",
                ARGS(INT_ARG("step", viewer->step), INT_ARG("count", count))),
             style_centred(STYLE_LABEL));
    Rect track = cut_top(&room, 30, UI_GAP);
    int step = viewer->step;
    if (count > 0 && ui_slider(ui, "replay.position", track, &step, (Span){0, count, 1})) {
        go_to(viewer, step);
    }
    transport(viewer, room);
}

static void draw_board(Viewer *viewer) {
    Battlefield *field = &viewer->field;
    int pointed = battlefield_pointed_piece(field);
    if (pointed != NONE && !viewer->playing) {
        field->subject = pointed;
    }
    Emphasis emphasis = {.selected = NONE,
                         .pointed = pointed,
                         .slot = NONE,
                         .way = NONE,
                         .viewer = TEAM_PLAYER,
                         .still = !viewer->playing};
    highlights_draw(&viewer->highlights, field, &emphasis);
}

static void frame(App *app, void *state) {
    Viewer *viewer = state;
    Battlefield *field = &viewer->field;
    Ui *ui = app->ui;
    battlefield_begin_frame(field);
    advance(viewer);
    battlefield_play_music(field);
    draw_board(viewer);
    objective_panel(field, tr(ui, "REPLAY"));
    boss_panel(field, &viewer->outlook);
    Rect tools = field->layout.tools;
    if (hud_tool(ui, "replay.close", &tools,
                 (Button){.icon = "close", .tooltip = tr(ui, "Close the replay")})) {
        app_pop(app);
    }
    battlefield_aids(field, &tools, field->layout.notes, false);
    if (dialogue_panel(field)) {
        return;
    }
    if (field->subject != NONE) {
        PanelInput unheeded = NO_PANEL_INPUT;
        squad_panel(field, (PanelSubject){battlefield_battle(field), field->subject, NULL},
                    &unheeded);
    }
    journal_ticker(&field->journal, ui, field->layout.middle);
    controls(viewer);
    /* Going back never quits, and with --replay no screen lies beneath. */
    if (app_screen_state(app, "title") && ui_back(ui)) {
        app_pop(app);
    }
}

static void destroy(App *app, void *state) {
    (void)app;
    Viewer *viewer = state;
    highlights_free(&viewer->highlights);
    battlefield_close(&viewer->field);
    replay_destroy(viewer->replay);
    free(viewer);
}

void replay_screen_open(App *app, Replay *replay) {
    static const ScreenType type = {.name = "replay", .frame = frame, .destroy = destroy};
    const LoadedBattle *battle = replay->battle;
    Viewer *viewer = memory_alloc(1, sizeof *viewer);
    viewer->replay = replay;
    viewer->playing = true;
    battlefield_open(&viewer->field, app, battle, &battle->history.start);
    app_push(app, &type, viewer);
}
