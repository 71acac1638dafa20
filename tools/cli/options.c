#include "commands.h"

#include "base/data.h"
#include "content/rules_read.h"
#include "content/words/word_file.h"

bool option_rules(const Arguments *arguments, Rules *out, Error *error) {
    const char *replacement = option_text(arguments, OPTION_RULES);
    return data_open(option_text(arguments, OPTION_MOD), error) &&
           (replacement ? rules_read(out, replacement, error) : rules_read_game(out, error));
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
