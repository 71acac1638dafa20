/* tercet: the game. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "app/app.h"
#include "screens/battle/battle_screen.h"
#include "screens/saves/saves.h"
#include "screens/title/title_screen.h"

enum { STATUS_BAD_INPUT = 1, STATUS_BAD_USAGE = 2 };

typedef enum GameOption {
    OPTION_MAP,
    OPTION_SEED,
    OPTION_LANG,
    OPTION_REPLAY,
    OPTION_MOD,
    OPTION_COUNT
} GameOption;

static const char *const option_names[OPTION_COUNT] = {"--map", "--seed", "--lang", "--replay",
                                                       "--mod"};

static const char usage[] =
    "usage: tercet [--map FILE] [--seed N] [--lang en|ko] [--replay FILE] [--mod DIR]\n";

static const char help[] = "\nA tactics RPG in which every piece is a squad of three.\n\n"
                           "  --map FILE     go straight to that battle\n"
                           "  --seed N       the dice of the first battle\n"
                           "  --lang en|ko   the language, for this run\n"
                           "  --replay FILE  watch a replay\n"
                           "  --mod DIR      lay a folder of rules, art and maps over the game's\n"
                           "  --help, --version\n\n"
                           "The exit status is 0, 1 for bad input, or 2 for bad usage.\n";

/* Both "--name VALUE" and "--name=VALUE". */
static bool read_arguments(char **words, const char *values[OPTION_COUNT], Error *error) {
    for (; *words; words++) {
        char *equals = strchr(*words, '=');
        if (equals) {
            *equals = '\0';
        }
        int option = text_lookup(*words, option_names, OPTION_COUNT, "option", error);
        if (option == NONE) {
            return false;
        }
        values[option] = equals ? equals + 1 : *++words;
        if (!values[option]) {
            return error_set(error, "{option} needs a value",
                             TEXT_ARG("option", option_names[option]));
        }
    }
    return !values[OPTION_MAP] || !values[OPTION_REPLAY] ||
           error_set(error, "--map and --replay cannot be given together");
}

static bool read_options(const char *const values[OPTION_COUNT], AppOptions *out, Error *error) {
    static const char *const languages[] = {"en", "ko"};
    const char *seed = values[OPTION_SEED];
    *out = (AppOptions){.title = "Tercet", .mod = values[OPTION_MOD], .has_seed = seed};
    if (seed) {
        errno = 0;
        out->seed = strtoull(seed, NULL, 10);
        if (!*seed || seed[strspn(seed, "0123456789")] || errno) {
            return error_set(error, "--seed takes a whole number from 0 up, not \"{value}\"",
                             TEXT_ARG("value", seed));
        }
    }
    if (values[OPTION_LANG]) {
        int language = text_find(values[OPTION_LANG], languages, COUNT_OF(languages));
        if (language == NONE) {
            return error_set(error, "--lang takes en or ko, not \"{value}\"",
                             TEXT_ARG("value", values[OPTION_LANG]));
        }
        out->language = languages[language];
    }
    return true;
}

static bool open_first_screens(App *app, const char *const values[OPTION_COUNT], Error *error) {
    title_screen_open(app);
    if (values[OPTION_MAP]) {
        return battle_screen_open_file(app, values[OPTION_MAP], BATTLE_OPTIONS_DEFAULT, error);
    }
    return !values[OPTION_REPLAY] || replay_file_open(app, values[OPTION_REPLAY], error);
}

static bool play(const AppOptions *options, const char *const values[OPTION_COUNT], Error *error) {
    App app;
    if (!app_open(&app, options, error)) {
        return false;
    }
    bool opened = open_first_screens(&app, values, error);
    if (opened) {
        app_run(&app);
    }
    app_close(&app);
    return opened;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (text_equal(argv[i], "--help") || text_equal(argv[i], "-h")) {
            printf("%s%s", usage, help);
            return EXIT_SUCCESS;
        }
        if (text_equal(argv[i], "--version")) {
            puts("tercet " TERCET_VERSION);
            return EXIT_SUCCESS;
        }
    }
    const char *values[OPTION_COUNT] = {0};
    AppOptions options;
    Error error;
    if (!read_arguments(argv + (argc > 0), values, &error) ||
        !read_options(values, &options, &error)) {
        fprintf(stderr, "tercet: %s\n%s", error.text, usage);
        return STATUS_BAD_USAGE;
    }
    if (!play(&options, values, &error)) {
        app_print_failure("tercet", &options, &error);
        return STATUS_BAD_INPUT;
    }
    return EXIT_SUCCESS;
}
