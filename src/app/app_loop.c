/* The main loop: a frame for each input, and sleep when nothing asks for one. */
#include "app/app_inner.h"

#include <math.h>

#include "base/clock.h"
#include "platform/audio/audio.h"
#include "platform/host.h"
#include "platform/picture.h"
#include "view/art/art.h"

enum { FOLLOWING_FRAMES_MAX = 8, SCREENSHOTS_MAX = 9999, VEIL_ALPHA_A_SECOND = 1100 };

static const double FRAME_SECONDS = 1.0 / 60;
static const double HIDDEN_FRAME_SECONDS = 0.1;

static void run_screens(App *app) {
    const Screen *screens = app->inner->screens.items;
    int count = app->inner->screens.count;
    int first = count - 1;
    while (first > 0 && screens[first].type->overlay) {
        first--;
    }
    screens[first].type->frame(app, screens[first].state);
    for (int i = first + 1; i < count; i++) {
        ui_modal_begin(app->ui, screens[i].type->name);
        screens[i].type->frame(app, screens[i].state);
        ui_modal_end(app->ui);
    }
}

static void run_error_dialog(App *app) {
    AppError *error = &app->inner->error;
    if (error->shown) {
        Question question = {error->title, error->cause, .answers = {tr(app->ui, "OK")}};
        error->shown = ui_ask(app->ui, "error", question) == NONE;
    }
}

static void report_faulty_art(App *app) {
    for (const Error *fault; (fault = art_next_fault(app->art));) {
        ui_toast_picture_fault(app->ui, fault);
    }
}

static void draw_veil(App *app) {
    double *left = &app->inner->veil_left;
    *left = fmax(0, *left - ui_elapsed(app->ui));
    if (*left > 0) {
        int alpha = min_int(255, (int)(*left * VEIL_ALPHA_A_SECOND));
        ui_fill(app->ui, ui_screen(app->ui), pixel_with_alpha(COLOUR_EDGE, alpha));
        ui_animate(app->ui);
    }
}

static Path unused_screenshot_path(const char *folder) {
    Path path;
    int number = 0;
    do {
        text_format(path.text, sizeof path.text, "%s/tercet-%04d.png", folder, ++number);
    } while (number < SCREENSHOTS_MAX && file_exists(path.text));
    return path;
}

static void save_screenshot(App *app) {
    Path folder = path_join(app->user_folder.text, "screenshots");
    Path path = unused_screenshot_path(folder.text);
    Image image = canvas_read(window_canvas(app->window));
    Error error;
    if (folder_make(folder.text, &error) && picture_save_png(&image, path.text, &error)) {
        ui_toast(app->ui, tr(app->ui, "Saved {file}", ARGS(TEXT_ARG("file", path.text))));
        host_download(path.text);
    } else {
        ui_toast_error(app->ui, tr_error(app->ui, &error));
    }
    image_free(&image);
}

/* These work under any dialog, but only with a key that no screen took. */
static void run_global_shortcuts(App *app) {
    if (ui_global_shortcut(app->ui, SHORTCUT_FULL_SCREEN)) {
        app->settings.full_screen = !app->settings.full_screen;
        app_settings_changed(app);
    } else if (ui_global_shortcut(app->ui, SHORTCUT_SCREENSHOT)) {
        save_screenshot(app);
    }
}

/* A file that no screen took. Changing the mods would pull the rules from under a game in play. */
static void take_dropped_pack(App *app) {
    const char *path = ui_dropped_file(app->ui);
    if (path && app_is_in_menus(app)) {
        app_pop_to(app, "title");
        app_go(app, (ScreenRoute){SCREEN_MODS, .file = path});
    } else if (path && text_ends_with(path, ".zip")) {
        ui_toast(app->ui, tr(app->ui, "To install a pack, drop it on the game's title screen."));
    }
}

static void play_interface_sound(App *app) {
    static const Sound sounds[] = {
        [UI_SOUND_HOVER] = SOUND_HOVER,
        [UI_SOUND_CLICK] = SOUND_CLICK,
        [UI_SOUND_BACK] = SOUND_BACK,
        [UI_SOUND_REFUSE] = SOUND_REFUSE,
    };
    UiSound sound = ui_requests(app->ui).sound;
    if (sound != UI_SOUND_NONE) {
        audio_play(app->audio, sounds[sound]);
    }
}

/* Runs the frame for this input, and any more that are needed before the picture is shown. */
static void run_frames(App *app, double now, Input input) {
    for (int i = 0; i <= FOLLOWING_FRAMES_MAX && app->inner->screens.count > 0; i++) {
        ui_begin(app->ui, now, i == 0 ? input : (Input){0});
        run_screens(app);
        run_error_dialog(app);
        run_global_shortcuts(app);
        take_dropped_pack(app);
        report_faulty_art(app);
        draw_veil(app);
        ui_end(app->ui);
        play_interface_sound(app);
        app_apply_stack_changes(app);
        if (!ui_requests(app->ui).again) {
            break;
        }
    }
}

bool app_step(App *app, double now) {
    /* Input is matched against the frame before, so a new screen needs one first. */
    bool framed = app_apply_stack_changes(app);
    if (framed) {
        run_frames(app, now, (Input){0});
    }
    for (Input input; window_poll(app->window, &input); framed = true) {
        if (input.kind == INPUT_CLOSE) {
            app_ask_to_quit(app);
            app_apply_stack_changes(app);
        }
        run_frames(app, now, input);
    }
    if (!framed) {
        run_frames(app, now, (Input){0});
    }
    return app->inner->screens.count > 0;
}

static double next_frame_at(const App *app, double last, bool visible) {
    UiRequests requests = ui_requests(app->ui);
    if (!visible) {
        return requests.animating ? last + HIDDEN_FRAME_SECONDS : INFINITY;
    }
    double soonest = last + FRAME_SECONDS;
    return requests.animating || requests.again ? soonest : fmax(requests.wake_at, soonest);
}

static bool run_turn(void *context, double *next_at) {
    App *app = context;
    double now = clock_seconds();
    if (!app_step(app, now)) {
        return false;
    }
    bool visible = window_is_visible(app->window);
    audio_set_paused(app->audio, !visible);
    if (visible) {
        window_present(app->window);
    }
    *next_at = next_frame_at(app, now, visible);
    return true;
}

static bool keep_screens(void *context) {
    return app_keep(context);
}

static void hear_news(void *context, HostNews news) {
    App *app = context;
    Ui *ui = app->ui;
    switch (news) {
    case NEWS_MORE_DATA:
        audio_look_again(app->audio);
        fonts_look_again(app->inner->fonts);
        canvas_forget_all(ui_canvas(ui));
        break;
    case NEWS_LEFT_FULL_SCREEN:
        app->settings.full_screen = false;
        app_settings_changed(app);
        break;
    case NEWS_STORAGE_REFUSED:
        ui_toast_error(ui, tr(ui, "This browser lets the game store nothing. Saves will be lost "
                                  "when the tab closes, unless you download them."));
        break;
    case NEWS_STORAGE_FULL:
        ui_toast_error(ui,
                       tr(ui, "The browser's storage is full. The latest saves will be lost "
                              "when the tab closes, unless you download them or delete others."));
        break;
    case NEWS_UPLOAD_FAILED:
        ui_toast_error(ui, tr(ui, "That file cannot be read, or is too large."));
        break;
    }
}

void app_run(App *app) {
    host_run(app->window, &(HostLoop){app, run_turn, keep_screens, hear_news});
}
