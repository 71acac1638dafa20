/* tercet-cli bench screen: the wall time of the game's own battle screen, from an input to the
 * frame on the display. It plays at 60 frames a second, with a squad selected and the danger zone
 * on. */
#include <stdio.h>

#include "app/app.h"
#include "base/clock.h"
#include "base/data.h"
#include "base/process.h"
#include "commands.h"
#include "content/scenario/playable.h"
#include "crowded_map.h"
#include "output.h"
#include "screens/battle/battle_screen.h"
#include "screens/router.h"

enum { FRAMES = 360, SETTLING_FRAMES = 120, PAN_PIXELS = 12, FRAMES_PER_ZOOM = 20 };

static const Point middle = {UI_WIDTH_MIN / 2, UI_HEIGHT_MIN / 2};

typedef struct ScreenWorkload {
    const char *name;
    void (*act)(Window *window, int frame);
} ScreenWorkload;

static void press_key(Window *window, Key key) {
    window_inject(window, (Input){.kind = INPUT_KEY_DOWN, .key = key});
    window_inject(window, (Input){.kind = INPUT_KEY_UP, .key = key});
}

/* Counts up to `amplitude` and down again, by one each step. */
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
    static const ScreenWorkload workloads[] = {
        {"pan", pan}, {"hover", hover}, {"zoom", zoom}, {"fight", fight}};
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        if (frame == SETTLING_FRAMES / 2) {
            press_key(app->window, KEY_TAB);
            press_key(app->window, 'd');
        }
        time_frame(app);
    }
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

static BattleOptions unsaved_options(void) {
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.play_test = true;
    return options;
}

static bool open_file(App *app, const char *path, Error *error) {
    Path usual = data_game_path("maps/skirmish/decasys.tmx");
    return battle_screen_open_file(app, path ? path : usual.text, unsaved_options(), error);
}

/* Resets `began` once the map's text is made, so that only loading it is timed. */
static bool open_made_up(App *app, int size, int pieces, double *began, Error *error) {
    Scenario made = crowded_map(app->rules, size, pieces);
    Buffer text = {0};
    crowded_map_write(&made, &text);
    scenario_free(&made);
    *began = clock_seconds();
    PlayableMap map;
    bool read = playable_unpack(&map, buffer_text(&text), "made-up map", app->rules, error);
    if (read) {
        battle_screen_open(app, buffer_text(&text), &map.scenario, unsaved_options());
        playable_free(&map);
    }
    buffer_free(&text);
    return read;
}

bool bench_screen(Arguments *arguments, Error *error) {
    int size = 0;
    int pieces = 16;
    if (!option_int(arguments, OPTION_SIZE, CROWD_SIDE, GRID_SIZE_MAX, &size, error) ||
        !option_int(arguments, OPTION_PIECES, TEAMS_MIN, PIECES_MAX, &pieces, error)) {
        return false;
    }
    process_set_variable("SDL_AUDIODRIVER", "dummy");
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY") && !getenv("SDL_VIDEODRIVER")) {
        process_set_variable("SDL_VIDEODRIVER", "dummy");
    }
    App app;
    AppOptions options = {.open_screen = router_open_screen,
                          .language = "en",
                          .has_seed = true,
                          .width = UI_WIDTH_MIN,
                          .height = UI_HEIGHT_MIN};
    if (!app_open(&app, &options, error)) {
        return false;
    }
    /* For this run alone: the player's own keys and scale would change what is measured. */
    settings_reset(&app.settings);
    app.settings.ask_reactions = false;
    app.settings.idle_warning = false;
    window_set_full_screen(app.window, false);
    window_set_vsync(app.window, false);
    bool json = option_text(arguments, OPTION_JSON) != NULL;
    double began = clock_seconds();
    bool opened = size > 0 ? open_made_up(&app, size, pieces, &began, error)
                           : open_file(&app, option_text(arguments, OPTION_MAP), error);
    if (opened) {
        app_step(&app, clock_seconds());
        window_present(app.window);
        printf(json ? "{\"first_frame_ms\": %.1f" : "first frame %.1f ms after opening the map\n",
               (clock_seconds() - began) * 1000);
        run(&app, json);
    }
    app_close(&app);
    return opened;
}
