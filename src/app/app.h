/* What the game and the editor share: the window, the settings, the rules, a stack of screens and
 * the main loop. */
#pragma once

#include "app/route.h"
#include "base/data.h"
#include "ui/widgets.h"

typedef struct AppOptions {
    void (*open_screen)(App *app, const ScreenRoute *route); /* serves app_go */
    const char *title;
    const char *language;           /* null follows the settings */
    const char *mods[MODS_MAX + 1]; /* folders or zips, over the installed ones; ends with null */
    bool has_seed;
    uint64_t seed;
    int width; /* 0 for a size that suits the desktop */
    int height;
} AppOptions;

/* Screens use the fields; an App must not move while it is open. */
struct App {
    Ui *ui;
    Window *window;
    struct Audio *audio;
    struct Art *art;
    const struct Rules *rules; /* with the mods laid over them */
    struct ModList *mods;      /* see app/app_mods.h */
    Settings settings;         /* after a change, call app_settings_changed */
    Path user_folder;
    AppOptions options;
    struct AppInner *inner;
};

/* On failure there is nothing to close. */
bool app_open(App *app, const AppOptions *options, Error *error);
void app_close(App *app);
/* Prints why a program cannot start, in the language that the App would have used. */
void app_print_failure(const char *program, const AppOptions *options, const Error *error);
/* Runs the main loop until the last screen is gone. */
void app_run(App *app);

/* The stack changes once the frame has ended, in the order of the calls, so a screen may pop
 * itself and go on using its state. The App owns `state` from the call on. */
void app_push(App *app, const ScreenType *type, void *state);
void app_pop(App *app);
/* Pops until the screen of that name is on top, or only one is left. */
void app_pop_to(App *app, const char *name);
/* Pops every screen, without asking any. */
void app_quit(App *app);
/* Quits as closing the window does: any screen's `closing` may stop it. */
void app_ask_to_quit(App *app);
/* Has each screen write what would be lost if the program ended now. False if some still would. */
bool app_keep(App *app);
/* The name of the top screen; empty when there is none. */
const char *app_screen_name(const App *app);
/* The state of the topmost screen of that name, or null. */
void *app_screen_state(const App *app, const char *name);

/* Puts the settings into effect and saves them. */
void app_settings_changed(App *app);
/* The language in use: "en" or "ko". */
const char *app_language(const App *app);
/* Adds a folder of .po files, such as a campaign's, for this and any later language. */
void app_add_locale_folder(App *app, const char *folder);
/* A seed for a new battle or puzzle. With --seed the first is that, and the rest follow from it. */
uint64_t app_next_seed(App *app);
/* Memory that outlives the screens, for choices that should be there when a screen is opened again.
 * Each key gives the same `size` bytes, zeroed at first, until the App closes. */
void *app_memory(App *app, const char *key, size_t size);
/* Shows a dialog over whatever screen is up. Both texts are copied. */
void app_show_error(App *app, const char *title, const char *text);

/* One turn of the main loop, for a caller with its own clock: handles all waiting input and runs a
 * frame at `now`, without showing it. False once the last screen is gone. */
bool app_step(App *app, double now);
