/* tercet: the game. */
#include <errno.h>
#include <string.h>

#include "app/app.h"
#include "base/options.h"
#include "base/process.h"
#include "panels/mod_offer.h"
#include "screens/battle/battle_screen.h"
#include "screens/router.h"
#include "screens/saves/saves.h"
#include "screens/title/title_screen.h"

static const Syntax syntax = {
    .options = {OPTION_MAP, OPTION_FIRST_SEED, OPTION_LANG, OPTION_REPLAY, OPTION_MOD},
    .ignores_case = true,
    .has_no_dash_word = true,
};

static const char *const help[OPTION_COUNT] = {
    [OPTION_MAP] = "go straight to that battle",
    [OPTION_FIRST_SEED] = "the dice of the first battle",
    [OPTION_LANG] = "the language, for this run",
    [OPTION_REPLAY] = "watch a replay",
    [OPTION_MOD] = "lay a mod, a folder or a zip, over the game's data",
};

static void print_usage(FILE *out) {
    fputs("usage: tercet", out);
    options_print_usage(out, &syntax);
}

static void print_help(void) {
    print_usage(stdout);
    puts("\nA tactics RPG in which every piece is a squad of three.\n");
    options_print_help(stdout, &syntax, help);
    puts("  --help, --version\n\nThe exit status is 0, 1 for bad input, or 2 for bad usage.");
}

static bool read_options(Arguments *arguments, AppOptions *out, Error *error) {
    static const char *const languages[] = {"en", "ko"};
    const char *seed = option_text(arguments, OPTION_FIRST_SEED);
    *out = (AppOptions){.open_screen = router_open_screen, .title = "Tercet", .has_seed = seed};
    if (!option_all(arguments, OPTION_MOD, out->mods, MODS_MAX, error)) {
        return false;
    }
    if (seed) {
        errno = 0;
        out->seed = strtoull(seed, NULL, 10);
        if (!*seed || seed[strspn(seed, "0123456789")] || errno) {
            return error_set(error, "--seed takes a whole number from 0 up, not \"{value}\"",
                             TEXT_ARG("value", seed));
        }
    }
    const char *code = option_text(arguments, OPTION_LANG);
    if (code) {
        int language = text_find(code, languages, COUNT_OF(languages));
        if (language == NONE) {
            return error_set(error, "--lang takes en or ko, not \"{value}\"",
                             TEXT_ARG("value", code));
        }
        out->language = languages[language];
    }
    return !option_text(arguments, OPTION_MAP) || !option_text(arguments, OPTION_REPLAY) ||
           error_set(error, "--map and --replay cannot be given together");
}

static void open_map(App *app, const char *path) {
    Error error;
    if (!battle_screen_open_file(app, path, BATTLE_OPTIONS_DEFAULT, &error)) {
        app_show_error(app, tr(app->ui, "Cannot be played"), tr_error(app->ui, &error));
    }
}

static bool open_first_screens(App *app, const Arguments *arguments, Error *error) {
    const char *map = option_text(arguments, OPTION_MAP);
    const char *replay = option_text(arguments, OPTION_REPLAY);
    title_screen_open(app);
    if (map) {
        return mod_offer_for_map(app, map, open_map) ||
               battle_screen_open_file(app, map, BATTLE_OPTIONS_DEFAULT, error);
    }
    return !replay || replay_file_open(app, replay, error);
}

static bool play(const AppOptions *options, const Arguments *arguments, Error *error) {
    App app;
    if (!app_open(&app, options, error)) {
        return false;
    }
    bool opened = open_first_screens(&app, arguments, error);
    if (opened) {
        app_run(&app);
    }
    app_close(&app);
    return opened;
}

int main(int argc, char **argv) {
    process_begin();
    for (int i = 1; i < argc; i++) {
        if (text_equal(argv[i], "--help") || text_equal(argv[i], "-h")) {
            print_help();
            return EXIT_SUCCESS;
        }
        if (text_equal(argv[i], "--version")) {
            puts("tercet " TERCET_VERSION);
            return EXIT_SUCCESS;
        }
    }
    Arguments arguments;
    AppOptions options;
    Error error;
    if (!options_read(&syntax, argc, argv, &arguments, &error) ||
        !read_options(&arguments, &options, &error)) {
        fprintf(stderr, "tercet: %s\n", error.text);
        print_usage(stderr);
        return STATUS_BAD_USAGE;
    }
    if (!play(&options, &arguments, &error)) {
        app_print_failure("tercet", &options, &error);
        return STATUS_BAD_INPUT;
    }
    return EXIT_SUCCESS;
}
