/* tercet-cli bench screen: the wall time of the game's own battle screen, from an input to the
 * frame on the display. It plays at 60 frames a second, with a squad selected and the danger zone
 * on. */
#include <stdio.h>

#include "base/clock.h"
#include "commands.h"
#include "frame_times.h"
#include "screens/app.h"
#include "screens/battle/battle_screen.h"

enum { FRAMES = 360, SETTLING_FRAMES = 120, PAN_PIXELS = 12, FRAMES_PER_ZOOM = 20 };

static const Point middle = {UI_WIDTH_MIN / 2, UI_HEIGHT_MIN / 2};

typedef struct Workload {
    const char *name;
    void (*act)(Window *window, int frame);
} Workload;

static void press_key(Window *window, Key key) {
    window_inject(window, (Input){.kind = INPUT_KEY_DOWN, .key = key});
    window_inject(window, (Input){.kind = INPUT_KEY_UP, .key = key});
}

/* Out to `amplitude` and back, by one each step. */
static int zigzag(int step, int amplitude) {
    return amplitude - abs(step % (2 * amplitude) - amplitude);
}

static void pan(Window *window, int frame) {
    InputKind kind = frame == 0 ? INPUT_PRESS : frame == FRAMES - 1 ? INPUT_RELEASE : INPUT_MOVE;
    Point at = {middle.x + zigzag(frame, 9) * PAN_PIXELS,
                middle.y + zigzag(frame, 20) * PAN_PIXELS};
    window_inject(window, (Input){.kind = kind, .at = at, .button = MOUSE_MIDDLE});
}

/* Over a new tile in every frame. */
static void hover(Window *window, int frame) {
    enum { TILE = 64, COLUMNS = 16, ROWS = 7 };
    Point at = {(2 + frame % COLUMNS) * TILE, (2 + frame / COLUMNS % ROWS) * TILE};
    window_inject(window, (Input){.kind = INPUT_MOVE, .at = at});
}

static void zoom(Window *window, int frame) {
    if (frame % FRAMES_PER_ZOOM == 0) {
        int notches = (frame / FRAMES_PER_ZOOM + 1) / 3 % 2 ? -1 : 1;
        window_inject(window, (Input){.kind = INPUT_WHEEL, .at = middle, .wheel = notches});
    }
}

/* The computer thinks, walks and strikes; the player only ends each turn. */
static void fight(Window *window, int frame) {
    if (frame % FRAMES_PER_ZOOM == 0) {
        press_key(window, 'e');
    }
}

static double time_frame(App *app) {
    double start = clock_seconds();
    app_step(app, start);
    window_present(app->window);
    double seconds = clock_seconds() - start;
    while (clock_seconds() < start + 1.0 / 60) {
        window_wait(app->window, start + 1.0 / 60 - clock_seconds());
    }
    return seconds * 1000;
}

static void run(App *app, bool json) {
    static const Workload workloads[] = {
        {"pan", pan}, {"hover", hover}, {"zoom", zoom}, {"fight", fight}};
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        if (frame == SETTLING_FRAMES / 2) {
            press_key(app->window, KEY_TAB);
            press_key(app->window, 'd');
        }
        time_frame(app);
    }
    printf(json ? "{\"frames\": %d" : "%d frames of each\n", FRAMES);
    for (int i = 0; i < COUNT_OF(workloads); i++) {
        double times[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) {
            workloads[i].act(app->window, frame);
            times[frame] = time_frame(app);
        }
        frame_times_print(workloads[i].name, times, FRAMES, json);
    }
    fputs(json ? "}\n" : "", stdout);
}

bool bench_screen(Arguments *arguments, Error *error) {
    setenv("SDL_AUDIODRIVER", "dummy", true);
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY")) {
        setenv("SDL_VIDEODRIVER", "dummy", false);
    }
    App app;
    AppOptions options = {
        .language = "en", .has_seed = true, .width = UI_WIDTH_MIN, .height = UI_HEIGHT_MIN};
    if (!app_open(&app, &options, error)) {
        return false;
    }
    /* For this run alone: the player's own keys and scale would change what is measured. */
    settings_reset(&app.settings);
    app.settings.idle_warning = false;
    window_set_full_screen(app.window, false);
    const char *given = option_text(arguments, "--map");
    Path map =
        given ? path_from(given) : path_join(app.data_folder.text, "maps/skirmish/decasys.tmx");
    BattleOptions battle = BATTLE_OPTIONS_DEFAULT;
    battle.trial = true;
    bool opened = battle_screen_open_file(&app, map.text, battle, error);
    if (opened) {
        run(&app, option_text(arguments, "--json") != NULL);
    }
    app_close(&app);
    return opened;
}
