/* tercet-edit: the map editor. */
#include "app/app.h"
#include "base/options.h"
#include "base/process.h"
#include "panels/mod_offer.h"
#include "screens/editor/editor_screen.h"
#include "screens/router.h"

static const Syntax syntax = {.words = "[FILE]",
                              .words_most = 1,
                              .options = {OPTION_LANG, OPTION_MOD},
                              .has_no_dash_word = true};

static const char *const help[OPTION_COUNT] = {
    [OPTION_LANG] = "the language, instead of the one in the settings",
    [OPTION_MOD] = "lay a mod, a folder or a zip, over the game's data",
};

static void print_help(FILE *out) {
    fputs("Usage: tercet-edit", out);
    options_print_usage(out, &syntax);
    fputs("Edits a map for Tercet. FILE is a Tiled map, TMX or JSON, and need not exist yet.\n"
          "A folder is opened as a project: a mod with its maps, campaign and rules.\n\n",
          out);
    options_print_help(out, &syntax, help);
    fputs("  --help        show this text\n  --version     show the version\n", out);
}

/* --help and --version are not in the syntax, so they too stop the reading. */
static int explain(const Arguments *arguments, const Error *error) {
    const char *unknown = arguments->unknown ? arguments->unknown : "";
    if (text_equal(unknown, "--help")) {
        print_help(stdout);
    } else if (text_equal(unknown, "--version")) {
        puts("tercet-edit " TERCET_VERSION);
    } else {
        fprintf(stderr, "tercet-edit: %s\n", error->text);
        print_help(stderr);
        return STATUS_BAD_USAGE;
    }
    return 0;
}

static bool check_language(const char *code, Error *error) {
    return !code || text_equal(code, "en") || text_equal(code, "ko") ||
           error_set(error, "{value}: the language must be en or ko", TEXT_ARG("value", code));
}

int main(int argc, char **argv) {
    process_begin();
    Arguments arguments;
    AppOptions options = {.open_screen = router_open_screen, .title = "Tercet map editor"};
    Error error;
    if (!options_read(&syntax, argc, argv, &arguments, &error) ||
        !option_all(&arguments, OPTION_MOD, options.mods, MODS_MAX, &error) ||
        !check_language(option_text(&arguments, OPTION_LANG), &error)) {
        return explain(&arguments, &error);
    }
    options.language = option_text(&arguments, OPTION_LANG);
    const char *path = arguments.word_count ? arguments.words[0] : NULL;
    App app;
    bool ok = app_open(&app, &options, &error);
    if (ok) {
        ok = (path && mod_offer_for_map(&app, path, editor_screen_reopen)) ||
             editor_screen_open(&app, path, &error);
        if (ok) {
            app_run(&app);
        }
        app_close(&app);
    }
    if (!ok) {
        app_print_failure("tercet-edit", &options, &error);
    }
    return ok ? 0 : STATUS_BAD_INPUT;
}
