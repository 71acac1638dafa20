#include "screens/replay/replay_screen.h"

#include "panels/battle/highlights.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "panels/transport.h"

enum { CONTROLS_HEIGHT = 116 };

typedef struct Viewer {
    Replay *replay;
    Battlefield field;
    Highlights highlights;
    BossOutlook outlook;
    Transport transport;
    bool stepping; /* playing only to the end of the current step */
} Viewer;

/* Jumps to the state after the steps so far. */
static void catch_up(Viewer *viewer) {
    const Replay *replay = viewer->replay;
    int events = replay_events_before(replay, viewer->transport.step);
    battlefield_jump(&viewer->field, &replay->battle->history.start, replay->events.items, events);
}

static bool is_at_end(const Viewer *viewer) {
    return viewer->transport.step == viewer->replay->steps.count;
}

static void play_step(Viewer *viewer) {
    const ReplayStep *step = &viewer->replay->steps.items[viewer->transport.step++];
    if (step->event_count > 0) {
        stage_play(viewer->field.stage, &viewer->replay->events.items[step->first_event],
                   step->event_count);
    }
}

static void advance(Viewer *viewer) {
    BattleStage *stage = viewer->field.stage;
    if (!stage_is_busy(stage)) {
        viewer->stepping = false;
        viewer->transport.playing &= !is_at_end(viewer);
        if (viewer->transport.playing) {
            play_step(viewer);
        }
    }
    double pace = viewer->transport.fast ? TRANSPORT_FAST_PACE : 1;
    stage_set_pace(
        stage, viewer->transport.playing || viewer->stepping || !stage_is_busy(stage) ? pace : 0);
    stage_update(stage, viewer->field.ui, &viewer->field.camera);
    if (viewer->transport.playing && stage_dialogue(stage) == NONE) {
        ui_animate(viewer->field.ui);
    }
}

static void step_forward(Viewer *viewer) {
    if (stage_is_busy(viewer->field.stage)) {
        catch_up(viewer);
    }
    if (!is_at_end(viewer)) {
        play_step(viewer);
    }
    viewer->stepping = true;
}

static void controls(Viewer *viewer, Rect rect) {
    Battlefield *field = &viewer->field;
    TransportRequest request =
        transport_run(&viewer->transport, field->ui, sidebar_panel(field->ui, &rect, rect.height),
                      !stage_is_busy(field->stage));
    if (request == TRANSPORT_SEEK) {
        catch_up(viewer);
    } else if (request == TRANSPORT_STEP) {
        step_forward(viewer);
    }
}

static void draw_board(Viewer *viewer) {
    Battlefield *field = &viewer->field;
    int pointed = battlefield_pointed_piece(field);
    if (pointed != NONE && !viewer->transport.playing) {
        field->subject = pointed;
    }
    Emphasis emphasis = {.selected = NONE,
                         .pointed = pointed,
                         .slot = NONE,
                         .way = NONE,
                         .viewer = TEAM_PLAYER,
                         .still = !viewer->transport.playing};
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
    Sidebar sidebar = sidebar_begin(field);
    PanelSubject subject = {battlefield_battle(field), field->subject, NULL};
    objective_panel(field, &sidebar.bar, tr(ui, "REPLAY"));
    terrain_panel(field, &sidebar.bar, subject.piece == NONE ? NULL : subject_piece(subject), 0);
    if (hud_tool(ui, "replay.close", &sidebar.tools,
                 (Button){.icon = "close", .tooltip = tr(ui, "Close the replay")})) {
        app_pop(app);
    }
    aid_buttons(field, &sidebar.tools);
    boss_panel(field, &sidebar.column, &viewer->outlook);
    if (dialogue_panel(field, sidebar.column)) {
        return;
    }
    Rect foot = cut_bottom(&sidebar.column, CONTROLS_HEIGHT, PANEL_GAP);
    if (subject.piece != NONE) {
        PanelInput unheeded = NO_PANEL_INPUT;
        squad_panel(field, &sidebar.column, subject, &unheeded);
    }
    ground_panel(field, &sidebar.column);
    aid_panels(field, sidebar.column);
    controls(viewer, foot);
    /* Back must never quit the program, and with --replay there is no screen beneath. */
    if (app_screen_state(app, "title") && ui_back(ui)) {
        app_pop(app);
    }
}

static void destroy(void *state) {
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
    viewer->transport = (Transport){.count = replay->steps.count, .playing = true};
    battlefield_open(&viewer->field, app, battle, &battle->history.start);
    app_push(app, &type, viewer);
}
