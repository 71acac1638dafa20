/* tercet-edit: the map editor. */
#include <stdio.h>
#include <string.h>

#include "app/app.h"
#include "screens/editor/editor_screen.h"

enum { STATUS_BAD_INPUT = 1, STATUS_BAD_USAGE = 2, STATUS_GO_ON = -1 };

static const char usage[] =
    "Usage: tercet-edit [FILE] [--lang en|ko] [--mod DIR]\n"
    "Edits a map for Tercet. FILE is a Tiled map, TMX or JSON, and need not exist yet.\n"
    "\n"
    "  --lang en|ko  the language, instead of the one in the settings\n"
    "  --mod DIR     lay a mod's rules and art over the game's\n"
    "  --help        show this text\n"
    "  --version     show the version\n";

static int misuse(const char *cause, const char *word) {
    fprintf(stderr, "tercet-edit: %s: %s\n%s", word, cause, usage);
    return STATUS_BAD_USAGE;
}

/* For "--name VALUE" and "--name=VALUE". `value` is null if the line ends too soon. */
static bool take_option(char ***words, const char *name, const char **value) {
    const char *word = **words;
    size_t length = strlen(name);
    if (strncmp(word, name, length) != 0 || (word[length] && word[length] != '=')) {
        return false;
    }
    *value = word[length] ? word + length + 1 : *++*words;
    return true;
}

static int read_arguments(char **words, AppOptions *options, const char **path) {
    for (; *words; words++) {
        const char *word = *words;
        if (text_equal(word, "--help") || text_equal(word, "--version")) {
            fputs(text_equal(word, "--help") ? usage : "tercet-edit " TERCET_VERSION "\n", stdout);
            return 0;
        }
        if (take_option(&words, "--lang", &options->language) ||
            take_option(&words, "--mod", &options->mod)) {
            if (!*words) {
                return misuse("it needs a value", word);
            }
        } else if (word[0] == '-' || *path) {
            return misuse(word[0] == '-' ? "unknown option" : "only one map can be opened", word);
        } else {
            *path = word;
        }
    }
    const char *language = options->language;
    bool is_known = !language || text_equal(language, "en") || text_equal(language, "ko");
    return is_known ? STATUS_GO_ON : misuse("the language must be en or ko", language);
}

int main(int argc, char **argv) {
    AppOptions options = {.title = "Tercet map editor"};
    const char *path = NULL;
    int status = read_arguments(argv + (argc > 0), &options, &path);
    if (status != STATUS_GO_ON) {
        return status;
    }
    App app;
    Error error;
    bool ok = app_open(&app, &options, &error);
    if (ok) {
        ok = editor_screen_open(&app, path, &error);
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
