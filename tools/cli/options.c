#include "commands.h"

#include <errno.h>
#include <jansson.h>

#include "base/file.h"
#include "content/rules_read.h"

const char *option_text(const Arguments *arguments, const char *name) {
    for (int i = arguments->option_count - 1; i >= 0; i--) {
        if (text_equal(arguments->options[i].name, name)) {
            return arguments->options[i].value;
        }
    }
    return NULL;
}

bool option_int(Arguments *arguments, const char *name, int least, int most, int *value,
                Error *error) {
    const char *text = option_text(arguments, name);
    if (text && (!text_to_int(text, value) || *value < least || *value > most)) {
        arguments->misused = true;
        return error_set(error,
                         "{option} takes a whole number from {least} to {most}, not \"{value}\"",
                         TEXT_ARG("option", name), INT_ARG("least", least), INT_ARG("most", most),
                         TEXT_ARG("value", text));
    }
    return true;
}

bool option_choice(Arguments *arguments, const char *name, const char *const *choices, int count,
                   int *value, Error *error) {
    const char *text = option_text(arguments, name);
    if (text && (*value = text_lookup(text, choices, count, "value", error)) == NONE) {
        arguments->misused = true;
        return error_prefix_text(error, name);
    }
    return true;
}

bool option_seed(Arguments *arguments, uint64_t *seed, Error *error) {
    const char *text = option_text(arguments, "--seed");
    char *end = NULL;
    errno = 0;
    *seed = text ? strtoull(text, &end, 10) : 1;
    if (text && (end == text || *end || errno)) {
        arguments->misused = true;
        return error_set(error, "--seed takes a whole number, not \"{value}\"",
                         TEXT_ARG("value", text));
    }
    return true;
}

bool option_rules(const Arguments *arguments, Rules *out, Error *error) {
    const char *replacement = option_text(arguments, "--rules");
    Path base;
    if (replacement) {
        base = path_from(replacement);
    } else if (path_find_data(&base, error)) {
        base = path_join(base.text, "rules");
    } else {
        return false;
    }
    return rules_read_with_mod(out, base.text, option_text(arguments, "--mod"), error);
}

void print_json(json_t *value) {
    /* In one piece: jansson writes a stream token by token, which is slow for a long log. */
    char *text = json_dumps(value, JSON_REAL_PRECISION(16));
    puts(text ? text : "null");
    free(text);
    json_decref(value);
}
