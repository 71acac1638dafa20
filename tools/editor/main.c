/* tercet-edit: the map editor. */
#include <stdio.h>

#include "editor/screen/editor_screen.h"
#include "screens/app.h"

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

static int read_arguments(int count, char **words, AppOptions *options, const char **path) {
    for (int i = 1; i < count; i++) {
        const char *word = words[i];
        bool takes_value = text_equal(word, "--lang") || text_equal(word, "--mod");
        if (text_equal(word, "--help") || text_equal(word, "--version")) {
            fputs(text_equal(word, "--help") ? usage : "tercet-edit " TERCET_VERSION "\n", stdout);
            return 0;
        }
        if (takes_value && i + 1 == count) {
            return misuse("it needs a value", word);
        }
        if (takes_value) {
            *(text_equal(word, "--mod") ? &options->mod : &options->language) = words[++i];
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
    int status = read_arguments(argc, argv, &options, &path);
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
        fprintf(stderr, "tercet-edit: %s\n", error.text);
    }
    return ok ? 0 : STATUS_BAD_INPUT;
}
