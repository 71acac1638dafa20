#include "commands.h"

#include <jansson.h>

#include "base/file.h"
#include "content/rules_read.h"

bool option_rules(const Arguments *arguments, Rules *out, Error *error) {
    const char *replacement = option_text(arguments, OPTION_RULES);
    Path base;
    if (replacement) {
        base = path_from(replacement);
    } else if (path_find_data(&base, error)) {
        base = path_join(base.text, "rules");
    } else {
        return false;
    }
    return rules_read_with_mod(out, base.text, option_text(arguments, OPTION_MOD), error);
}

void print_json(json_t *value) {
    /* In one piece: jansson writes a stream token by token, which is slow for a long log. */
    char *text = json_dumps(value, JSON_REAL_PRECISION(16));
    puts(text ? text : "null");
    free(text);
    json_decref(value);
}
