/* Opening and closing the App, and its settings and language. */
#include "app/app_inner.h"

#include <stdio.h>
#include <time.h>

#include "app/app_mods.h"
#include "base/clock.h"
#include "base/data.h"
#include "base/hash.h"
#include "platform/audio/audio.h"
#include "platform/host.h"
#include "platform/picture.h"
#include "platform/system.h"
#include "view/art/art.h"

enum { ICON_SIDE = 64 };

static Path settings_path(const App *app) {
    return path_join(app->user_folder.text, "settings.json");
}

static const char *choose_language(const App *app) {
    const char *asked = app->options.language ? app->options.language : app->settings.language;
    bool korean = *asked ? text_equal(asked, "ko") : system_prefers_language("ko");
    return korean ? "ko" : "en";
}

static void read_locale_folder(App *app, const char *folder) {
    Error error;
    if (!catalogue_add_folder(&app->inner->catalogue, folder, app->inner->language, &error)) {
        app_show_error(app, tr(app->ui, "A translation could not be read"),
                       tr_error(app->ui, &error));
    }
}

static void read_catalogue(App *app) {
    catalogue_free(&app->inner->catalogue);
    for (int i = 0; i < app->inner->locale_folders.count; i++) {
        read_locale_folder(app, app->inner->locale_folders.items[i]);
    }
}

void app_reread_locales(App *app) {
    name_list_free(&app->inner->locale_folders);
    app->inner->locale_folders = data_find_all("locale");
    read_catalogue(app);
}

static void update_language(App *app) {
    AppInner *inner = app->inner;
    /* Choosing a language in the settings overrides --lang. */
    if (inner->language && !text_equal(inner->language_setting, app->settings.language)) {
        app->options.language = NULL;
    }
    text_copy(inner->language_setting, sizeof inner->language_setting, app->settings.language);
    const char *language = choose_language(app);
    if (inner->language && text_equal(language, inner->language)) {
        return;
    }
    inner->language = language;
    read_catalogue(app);
}

static void apply_settings(App *app) {
    audio_set_volumes(app->audio, app->settings.effects_volume, app->settings.music_volume);
    window_set_full_screen(app->window, app->settings.full_screen);
    update_language(app);
}

void app_settings_changed(App *app) {
    apply_settings(app);
    Error error;
    if (!settings_save(settings_path(app).text, &app->settings, &error)) {
        ui_toast_error(app->ui, tr(app->ui, "The settings were not saved: {cause}",
                                   ARGS(TEXT_ARG("cause", tr_error(app->ui, &error)))));
    }
}

const char *app_language(const App *app) {
    return app->inner->language;
}

void app_add_locale_folder(App *app, const char *folder) {
    NameList *folders = &app->inner->locale_folders;
    for (int i = 0; i < folders->count; i++) {
        if (text_equal(folders->items[i], folder)) {
            return;
        }
    }
    ARRAY_PUSH(folders, memory_copy_text(folder));
    read_locale_folder(app, folder);
}

uint64_t app_next_seed(App *app) {
    uint64_t seed = app->inner->next_seed;
    /* Short enough to read out, and to give to --seed. */
    app->inner->next_seed = hash_mix(seed, 0) >> 33;
    return seed;
}

void *app_memory(App *app, const char *key, size_t size) {
    AppInner *inner = app->inner;
    for (int i = 0; i < inner->memories.count; i++) {
        if (text_equal(inner->memories.items[i].key, key)) {
            return inner->memories.items[i].bytes;
        }
    }
    AppMemory memory = {memory_copy_text(key), memory_alloc(1, size)};
    ARRAY_PUSH(&inner->memories, memory);
    return memory.bytes;
}

void app_forget_memories(App *app) {
    AppInner *inner = app->inner;
    for (int i = 0; i < inner->memories.count; i++) {
        free(inner->memories.items[i].key);
        free(inner->memories.items[i].bytes);
    }
    inner->memories.count = 0;
}

void app_show_error(App *app, const char *title, const char *text) {
    AppError *error = &app->inner->error;
    error->shown = true;
    text_copy(error->title, sizeof error->title, title);
    text_copy(error->cause, sizeof error->cause, text);
    ui_sound(app->ui, UI_SOUND_REFUSE);
    ui_wake_in(app->ui, 0);
}

/* `warning` is left empty unless the player's choice of mods cannot be read. */
static bool open_content(App *app, Error *warning, Error *error) {
    app->mods = &app->inner->mods;
    if (!data_open(NULL, error) || !mod_list_give(app->mods, app->options.mods, error)) {
        return false;
    }
    if (mod_list_load(app->mods, app->user_folder.text, warning)) {
        *warning = (Error){0};
    }
    return app_read_content(app, error);
}

static void set_icon(App *app) {
    Image icon;
    Error ignored;
    Path path = data_game_path("art/icons/app.svg");
    if (picture_load_svg(path.text, ICON_SIDE, ICON_SIDE, &icon, &ignored)) {
        window_set_icon(app->window, &icon);
        image_free(&icon);
    }
}

static bool open_interface(App *app, Error *error) {
    const AppOptions *options = &app->options;
    app->window =
        window_open((WindowOptions){options->title ? options->title : "Tercet",
                                    options->width,
                                    options->height,
                                    app->settings.full_screen,
                                    {app->settings.window_width, app->settings.window_height}},
                    error);
    app->inner->fonts = app->window ? fonts_open(error) : NULL;
    if (!app->inner->fonts) {
        return false;
    }
    set_icon(app);
    app->audio = audio_create();
    app->ui =
        ui_create((UiHost){app->window, app->inner->fonts, &app->settings, &app->inner->catalogue});
    return true;
}

static bool load_settings(App *app, Error *error) {
    settings_reset(&app->settings);
    return system_user_folder(&app->user_folder, error) &&
           settings_load(settings_path(app).text, &app->settings, error);
}

bool app_open(App *app, const AppOptions *options, Error *error) {
    *app = (App){.options = *options, .inner = memory_alloc(1, sizeof *app->inner)};
    uint64_t moment = hash_mix((uint64_t)time(NULL), (uint64_t)(clock_seconds() * 1e6));
    app->inner->next_seed = options->has_seed ? options->seed : moment >> 33;
    /* Without its own folder or settings, the game can still be played. */
    Error warning;
    bool has_settings = load_settings(app, &warning);
    Error of_mods;
    if (!open_content(app, &of_mods, error) || !open_interface(app, error)) {
        app_close(app);
        return false;
    }
    app->inner->locale_folders = data_find_all("locale");
    apply_settings(app);
    if (!has_settings) {
        ui_toast_error(app->ui, tr(app->ui, "The default settings are in use: {cause}",
                                   ARGS(TEXT_ARG("cause", tr_error(app->ui, &warning)))));
    }
    if (of_mods.text[0]) {
        ui_toast_error(app->ui, tr(app->ui, "The installed mods are off: {cause}",
                                   ARGS(TEXT_ARG("cause", tr_error(app->ui, &of_mods)))));
    }
    app_report_faulty_mods(app);
    return true;
}

void app_print_failure(const char *program, const AppOptions *options, const Error *error) {
    App app = {.options = *options};
    Error ignored;
    load_settings(&app, &ignored);
    Catalogue catalogue = {0};
    if (data_open(NULL, &ignored)) {
        catalogue_add_folder(&catalogue, data_game_path("locale").text, choose_language(&app),
                             &ignored);
    }
    char translated[TRANSLATED_ERROR_SIZE];
    translate_error(&catalogue, error, translated, sizeof translated);
    fprintf(stderr, "%s: %s\n", program, translated);
    host_show_failure(translated);
    catalogue_free(&catalogue);
}

/* Rereads the file first, since another running copy may have changed the settings. */
static void save_window_size(const App *app) {
    Point size = window_chosen_size(app->window);
    Settings stored;
    Error ignored;
    if (size.x > 0 && app->options.width == 0 && app->user_folder.text[0] &&
        settings_load(settings_path(app).text, &stored, &ignored)) {
        stored.window_width = size.x;
        stored.window_height = size.y;
        settings_save(settings_path(app).text, &stored, &ignored);
    }
}

void app_close(App *app) {
    AppInner *inner = app->inner;
    if (app->ui) {
        app_quit(app);
        app_apply_stack_changes(app);
        audio_destroy(app->audio);
        save_window_size(app);
    }
    ui_destroy(app->ui);
    fonts_close(inner->fonts);
    window_close(app->window);
    art_close(app->art);
    rules_free(&inner->rules);
    catalogue_free(&inner->catalogue);
    name_list_free(&inner->locale_folders);
    mod_list_free(&inner->mods);
    app_forget_memories(app);
    free(inner->memories.items);
    free(inner->screens.items);
    free(inner->changes.items);
    free(inner);
    *app = (App){0};
}
