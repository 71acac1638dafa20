#include "base/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

typedef struct OptionRow {
    const char *name;
    const char *value;
    bool repeats; /* every value counts, not only the last */
} OptionRow;

#define OPTION_ROW(id, text, ...) [id] = {.name = text, .value = __VA_ARGS__},
static const OptionRow table[OPTION_COUNT] = {OPTIONS(OPTION_ROW)};

static bool refuse_unknown(const Syntax *syntax, const char *name, Error *error) {
    const char *names[SYNTAX_OPTIONS_MAX];
    int count = 0;
    for (; syntax->options[count]; count++) {
        names[count] = table[syntax->options[count]].name;
    }
    const char *nearest = text_nearest(name, names, count);
    return nearest ? error_set(error, "unknown option {option}; did you mean \"{nearest}\"?",
                               TEXT_ARG("option", name), TEXT_ARG("nearest", nearest))
                   : error_set(error, "unknown option {option}", TEXT_ARG("option", name));
}

/* Reads the option at `optind`, and its value. */
static bool read_option(const Syntax *syntax, int argc, char **argv, Arguments *out, Error *error) {
    struct option known[SYNTAX_OPTIONS_MAX + 1] = {0};
    for (int i = 0; syntax->options[i]; i++) {
        const OptionRow *row = &table[syntax->options[i]];
        known[i] = (struct option){row->name + strlen("--"),
                                   row->value ? required_argument : optional_argument, NULL,
                                   (int)syntax->options[i]};
    }
    char *word = argv[optind];
    int length = (int)strcspn(word, "=");
    for (int i = 0; syntax->ignores_case && i < length; i++) {
        word[i] = (char)tolower((unsigned char)word[i]);
    }
    char name[128];
    text_format(name, sizeof name, "%.*s", length, word);
    int found = getopt_long(argc, argv, "+:", known, NULL);
    int option = found == ':' ? optopt : found;
    /* Abbreviations are refused, since a new option could change what one means. */
    if (!in_range(option, 1, OPTION_COUNT - 1) || !text_equal(name, table[option].name)) {
        out->unknown = word;
        return refuse_unknown(syntax, name, error);
    }
    if (found == ':') {
        return error_set(error, "{option} needs a value", TEXT_ARG("option", name));
    }
    if (out->option_count == GIVEN_OPTIONS_MAX) {
        return error_set(error, "more than {most} options", INT_ARG("most", GIVEN_OPTIONS_MAX));
    }
    out->options[out->option_count++] = (GivenOption){(Option)option, optarg ? optarg : ""};
    return true;
}

bool options_read(const Syntax *syntax, int argc, char **argv, Arguments *out, Error *error) {
    _Static_assert(OPTION_COUNT <= ':', "getopt_long returns ':' and '?' for its errors");
    *out = (Arguments){.words = argv + 1, .misused = true};
    /* Words are taken here, because getopt_long would read "-x" as an option. */
    for (optind = 1; optind < argc;) {
        char *word = argv[optind];
        if (word[0] == '-' && (word[1] == '-' || syntax->has_no_dash_word)) {
            if (!read_option(syntax, argc, argv, out, error)) {
                return false;
            }
        } else if (out->word_count == syntax->words_most) {
            return error_set(error, "\"{argument}\" is one argument too many",
                             TEXT_ARG("argument", word));
        } else {
            out->words[out->word_count++] = argv[optind++];
        }
    }
    for (int i = 0; i < syntax->required; i++) {
        if (!option_text(out, syntax->options[i])) {
            return error_set(error, "{option} is missing",
                             TEXT_ARG("option", option_name(syntax->options[i])));
        }
    }
    out->misused = out->word_count < syntax->words_least;
    return !out->misused || error_set(error, "an argument is missing");
}

void options_print_usage(FILE *out, const Syntax *syntax) {
    if (syntax->words) {
        fprintf(out, " %s", syntax->words);
    }
    for (int i = 0; syntax->options[i]; i++) {
        const OptionRow *row = &table[syntax->options[i]];
        fprintf(out, i < syntax->required ? " %s%s%s%s" : " [%s%s%s]%s", row->name,
                row->value ? " " : "", row->value ? row->value : "", row->repeats ? "..." : "");
    }
    fputc('\n', out);
}

void options_print_help(FILE *out, const Syntax *syntax, const char *const help[OPTION_COUNT]) {
    char forms[SYNTAX_OPTIONS_MAX][32];
    int width = 0;
    for (int i = 0; syntax->options[i]; i++) {
        const OptionRow *row = &table[syntax->options[i]];
        text_format(forms[i], sizeof forms[i], "%s %s", row->name, row->value ? row->value : "");
        width = max_int(width, (int)strlen(forms[i]));
    }
    for (int i = 0; syntax->options[i]; i++) {
        fprintf(out, "  %-*s  %s\n", width, forms[i], help[syntax->options[i]]);
    }
}

const char *option_name(Option option) {
    return table[option].name;
}

const char *option_text(const Arguments *arguments, Option option) {
    for (int i = arguments->option_count - 1; i >= 0; i--) {
        if (arguments->options[i].option == option) {
            return arguments->options[i].value;
        }
    }
    return NULL;
}

bool option_all(Arguments *arguments, Option option, const char **out, int most, Error *error) {
    int count = 0;
    for (int i = 0; i < arguments->option_count; i++) {
        if (arguments->options[i].option != option) {
            continue;
        }
        if (count == most) {
            arguments->misused = true;
            return error_set(error, "{option} may be given {most} times at most",
                             TEXT_ARG("option", option_name(option)), INT_ARG("most", most));
        }
        out[count++] = arguments->options[i].value;
    }
    out[count] = NULL;
    return true;
}

bool option_int(Arguments *arguments, Option option, int least, int most, int *value,
                Error *error) {
    const char *text = option_text(arguments, option);
    if (text && (!text_to_int(text, value) || *value < least || *value > most)) {
        arguments->misused = true;
        return error_set(error,
                         "{option} takes a whole number from {least} to {most}, not \"{value}\"",
                         TEXT_ARG("option", option_name(option)), INT_ARG("least", least),
                         INT_ARG("most", most), TEXT_ARG("value", text));
    }
    return true;
}

bool option_choice(Arguments *arguments, Option option, const char *const *choices, int count,
                   int *value, Error *error) {
    const char *text = option_text(arguments, option);
    if (text && (*value = text_lookup(text, choices, count, "value", error)) == NONE) {
        arguments->misused = true;
        return error_prefix_text(error, option_name(option));
    }
    return true;
}

bool option_seed(Arguments *arguments, uint64_t *seed, Error *error) {
    const char *text = option_text(arguments, OPTION_SEED);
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
