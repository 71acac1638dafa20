#include "commands.h"

#include <jansson.h>

#include "base/data.h"
#include "content/rules_read.h"

bool option_rules(const Arguments *arguments, Rules *out, Error *error) {
    const char *replacement = option_text(arguments, OPTION_RULES);
    return data_open(option_text(arguments, OPTION_MOD), error) &&
           (replacement ? rules_read(out, replacement, error) : rules_read_game(out, error));
}

void print_json(json_t *value) {
    /* In one piece: jansson writes a stream token by token, which is slow for a long log. */
    char *text = json_dumps(value, JSON_REAL_PRECISION(16));
    puts(text ? text : "null");
    free(text);
    json_decref(value);
}
