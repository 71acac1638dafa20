#include "commands.h"

#include <string.h>

#include "content/rules_read.h"
#include "content/words/word_file.h"

bool option_rules(const Arguments *arguments, Rules *out, Error *error) {
    const char *replacement = option_text(arguments, OPTION_RULES);
    return replacement ? rules_read(out, replacement, error) : rules_read_game(out, error);
}

static bool read_ai(const char *text, AiSetup *setup, Error *error) {
    char *name = memory_copy_text(text);
    char *nodes = strchr(name, ':');
    if (nodes) {
        *nodes++ = '\0';
    }
    int kind = text_lookup(name, ai_kind_ids, AI_KIND_COUNT, "value", error);
    bool done = kind != NONE;
    if (done && nodes &&
        !(text_to_int(nodes, &setup->budget) && in_range(setup->budget, 1, AI_BUDGET_MAX))) {
        done = error_set(
            error, "the nodes after the colon are a whole number from 1 to {most}, not \"{value}\"",
            INT_ARG("most", AI_BUDGET_MAX), TEXT_ARG("value", nodes));
    }
    setup->kind = done ? (AiKind)kind : setup->kind;
    free(name);
    return done;
}

bool option_ai(Arguments *arguments, Option option, AiSetup *setup, Error *error) {
    const char *text = option_text(arguments, option);
    if (text && !read_ai(text, setup, error)) {
        arguments->misused = true;
        return error_prefix_text(error, option_name(option));
    }
    return true;
}

bool option_enemy(Arguments *arguments, Difficulty difficulty, AiSetup *setup, Error *error) {
    const char *text = option_text(arguments, OPTION_ENEMY);
    if (text && text_equal(text, "game")) {
        *setup = ai_opponent(difficulty);
        return true;
    }
    return option_ai(arguments, OPTION_ENEMY, setup, error);
}

bool open_map(const Arguments *arguments, OpenMap *out, Error *error) {
    if (!option_rules(arguments, &out->rules, error)) {
        return false;
    }
    Scenario *scenario = &out->playable.scenario;
    bool opened = playable_load(&out->playable, arguments->words[0], &out->rules, error) &&
                  (scenario->fixture_count == 0 || word_file_load_game(&scenario->words, error));
    if (!opened) {
        close_map(out);
    }
    return opened;
}

void close_map(OpenMap *map) {
    word_file_free(&map->playable.scenario.words);
    playable_free(&map->playable);
    rules_free(&map->rules);
}
