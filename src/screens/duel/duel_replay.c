#include "screens/duel/duel_replay.h"

#include "panels/transport.h"
#include "platform/audio/audio.h"
#include "screens/duel/duel_plates.h"

enum { CONTROLS_WIDTH = 380 };

typedef struct DuelViewer {
    Replay *replay;
    DuelStage stage;
    Transport transport;
} DuelViewer;

/* Hands the stage the events up to the end of that many steps. */
static void feed(DuelViewer *viewer, int steps) {
    const Replay *replay = viewer->replay;
    for (int i = viewer->stage.events.count; i < replay_events_before(replay, steps); i++) {
        event_log_add(&viewer->stage.events, replay->events.items[i]);
    }
    viewer->transport.step = min_int(steps, replay->steps.count);
}

static void seek(DuelViewer *viewer, const App *app, int steps) {
    Squad squads[2];
    duel_record_squads(&viewer->replay->duel, &viewer->replay->rules, squads);
    duel_stage_free(&viewer->stage);
    duel_stage_init(&viewer->stage, &viewer->replay->rules, squads);
    feed(viewer, steps);
    duel_stage_finish(&viewer->stage, app);
}

static int rounds_so_far(const DuelViewer *viewer) {
    int rounds = 0;
    for (int i = 0; i < min_int(viewer->transport.step, viewer->replay->duel.commands.count); i++) {
        rounds += viewer->replay->duel.commands.items[i].answer == NONE;
    }
    return max_int(rounds, 1);
}

static void run_controls(App *app, Rect area, DuelViewer *viewer) {
    TransportRequest request =
        transport_run(&viewer->transport, app->ui, area, !duel_stage_is_busy(&viewer->stage));
    if (request == TRANSPORT_SEEK) {
        seek(viewer, app, viewer->transport.step);
    } else if (request == TRANSPORT_STEP) {
        duel_stage_finish(&viewer->stage, app);
        feed(viewer, viewer->transport.step + 1);
    }
    ui_default_focus(app->ui, "replay.play");
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    DuelViewer *viewer = state;
    Transport *transport = &viewer->transport;
    duel_stage_update(&viewer->stage, app, transport->fast ? TRANSPORT_FAST_PACE : 1);
    if (transport->playing && !duel_stage_is_busy(&viewer->stage)) {
        transport->playing = transport->step < transport->count;
        feed(viewer, transport->step + 1);
        ui_animate(ui);
    }
    duel_stage_draw(&viewer->stage, app);
    Rect foot = ui_panel(ui, duel_foot(ui));
    run_controls(app, rect_inset(cut_right(&foot, CONTROLS_WIDTH, 2 * UI_GAP), 0, UI_PADDING),
                 viewer);
    duel_log_draw(ui, rect_inset(foot, UI_GAP, 2), &viewer->stage);
    Rect row = duel_plates_draw(app, &viewer->stage, rounds_so_far(viewer), (int[]){0, 0});
    if (ui_button(ui, "duel_replay.back", row,
                  (Button){.label = tr(ui, "Back"), .icon = "arrow-left", .back = true})) {
        app_pop(app);
    }
}

static void shown(App *app, void *state) {
    (void)state;
    audio_play_music(app->audio, MUSIC_BATTLE);
}

static void destroy(void *state) {
    DuelViewer *viewer = state;
    duel_stage_free(&viewer->stage);
    replay_destroy(viewer->replay);
    free(viewer);
}

void duel_replay_open(App *app, Replay *replay) {
    static const ScreenType type = {
        .name = "duel_replay", .frame = run_frame, .shown = shown, .destroy = destroy};
    DuelViewer *viewer = memory_alloc(1, sizeof *viewer);
    viewer->replay = replay;
    viewer->transport = (Transport){.count = replay->steps.count, .playing = true};
    seek(viewer, app, 0);
    app_push(app, &type, viewer);
}
