#include "screens/duel/duel_replay.h"

#include "platform/audio/audio.h"
#include "screens/duel/duel_scene.h"

enum { CONTROLS_WIDTH = 380 };

typedef struct DuelViewer {
    Replay *replay;
    DuelStage stage;
    int steps; /* how many have been handed to the stage */
    bool paused;
} DuelViewer;

/* Hands the stage the events up to the end of that many steps. */
static void feed(DuelViewer *viewer, int steps) {
    const Replay *replay = viewer->replay;
    int end =
        steps < replay->steps.count ? replay->steps.items[steps].first_event : replay->events.count;
    for (int i = viewer->stage.events.count; i < end; i++) {
        event_log_add(&viewer->stage.events, replay->events.items[i]);
    }
    viewer->steps = steps;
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
    for (int i = 0; i < min_int(viewer->steps, viewer->replay->duel.commands.count); i++) {
        rounds += viewer->replay->duel.commands.items[i].answer == NONE;
    }
    return max_int(rounds, 1);
}

static void run_controls(App *app, Rect area, DuelViewer *viewer) {
    Ui *ui = app->ui;
    int count = viewer->replay->steps.count;
    int steps = viewer->steps;
    ui_label(
        ui, cut_top(&area, 30, 4),
        tr(ui, "Step {step} of {count}", ARGS(INT_ARG("step", steps), INT_ARG("count", count))),
        style_centred(STYLE_HEADING));
    bool seeks =
        ui_slider(ui, "duel_replay.place", cut_top(&area, 36, UI_GAP), &steps, (Span){0, count, 1});
    Rect row = cut_top(&area, 48, 0);
    Button back = {
        .icon = "undo", .tooltip = tr(ui, "Step back"), .disabled = steps == 0, .key = ','};
    if (ui_button(ui, "duel_replay.step_back", rect_column(row, 0, 3, UI_GAP), back) || seeks) {
        seek(viewer, app, seeks ? steps : steps - 1);
        viewer->paused = true;
    }
    Button play = {.icon = viewer->paused ? "play" : "pause",
                   .tooltip = viewer->paused ? tr(ui, "Play") : tr(ui, "Pause"),
                   .gold = true,
                   .shortcut = SHORTCUT_SKIP};
    if (ui_button(ui, "duel_replay.pause", rect_column(row, 1, 3, UI_GAP), play)) {
        viewer->paused = !viewer->paused;
        if (!viewer->paused && steps == count) {
            seek(viewer, app, 0);
        }
    }
    Button step = {
        .icon = "step", .tooltip = tr(ui, "Step"), .disabled = steps == count, .key = '.'};
    if (ui_button(ui, "duel_replay.step", rect_column(row, 2, 3, UI_GAP), step)) {
        duel_stage_finish(&viewer->stage, app);
        feed(viewer, steps + 1);
        viewer->paused = true;
    }
    ui_default_focus(ui, "duel_replay.pause");
}

static void run_frame(App *app, void *state) {
    Ui *ui = app->ui;
    DuelViewer *viewer = state;
    duel_stage_update(&viewer->stage, app);
    if (!viewer->paused && !duel_stage_is_busy(&viewer->stage)) {
        viewer->paused = viewer->steps == viewer->replay->steps.count;
        feed(viewer, viewer->steps + !viewer->paused);
        ui_animate(ui);
    }
    duel_scene_draw(app, &viewer->stage);
    Rect foot = ui_panel(ui, duel_foot(ui));
    run_controls(app, cut_right(&foot, CONTROLS_WIDTH, 2 * UI_GAP), viewer);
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

static void destroy(App *app, void *state) {
    (void)app;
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
    seek(viewer, app, 0);
    app_push(app, &type, viewer);
}
