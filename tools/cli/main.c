/* tercet-cli: the game's rules without a window. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "commands.h"

enum { STATUS_BAD_INPUT = 1, STATUS_BAD_USAGE = 2, MANY = 1 << 20 };

typedef struct CommandEntry {
    const char *name; /* one word or two */
    /* Also the grammar: "--name VALUE" takes a value, "[--name]" is a flag, and an option outside
     * brackets must be given. */
    const char *usage;
    int words_least;
    int words_most;
    CliCommand *run;
    const char *summary;
} CommandEntry;

#define RULES "[--rules R] [--mod DIR]"

static const CommandEntry commands[] = {
    {"duel", "--script FILE " RULES, 0, 0, cli_duel, "play scripted duels"},
    {"forecast", "--script FILE " RULES, 0, 0, cli_forecast,
     "give the exact odds of each scripted duel's last round"},
    {"range",
     "MAP --from X,Y --points N --gait G [--size N] [--foe X,Y]... [--friend X,Y]... [--to X,Y] "
     "[--json] " RULES,
     1, 1, cli_range, "show where a piece can go"},
    {"map dump", "MAP", 1, 1, cli_map_dump, "print a Tiled map as JSON"},
    {"map convert", "IN OUT", 2, 2, cli_map_convert, "save a map as TMX or JSON"},
    {"map check", "MAP... " RULES, 1, MANY, cli_map_check,
     "list what keeps a map from being played"},
    {"map render", "MAP OUT.png [--tile N] [--layers-only] " RULES, 2, 2, cli_map_render,
     "draw a map"},
    {"sim",
     "MAP [--games N] [--seed S] [--player AI] [--enemy AI] [--difficulty D] [--budget NODES] "
     "[--json] [--log] " RULES,
     1, 1, cli_sim, "let the computer play a map against itself"},
    {"match",
     "--a AI --b AI [--duels N] [--seed S] [--level N] [--script FILE] [--fighters] "
     "[--json] " RULES,
     0, 0, cli_match, "let two AIs duel"},
    {"lock", "WORD GUESS [--json]", 2, 2, cli_lock, "try a guess on a rune lock"},
    {"replay", "FILE", 1, 1, cli_replay, "verify a replay"},
    {"save check", "FILE " RULES, 1, 1, cli_save_check, "open a save and describe it"},
    {"bench duel", "[--script FILE] [--json] " RULES, 0, 0, bench_duel, "time random duels"},
    {"bench range", "[--size N] [--json]", 0, 0, bench_range, "time the flood fill"},
    {"bench turn", "[--squads N] [--json] " RULES, 0, 0, bench_turn, "time the tactician's turn"},
    {"bench frame", "[--size N] [--pieces N] [--json]", 0, 0, bench_frame, "time the drawing"},
    {"bench screen", "[--map FILE] [--size N] [--pieces N] [--json]", 0, 0, bench_screen,
     "time the whole battle screen"},
};

static void print_help(FILE *out) {
    fputs("usage: tercet-cli COMMAND [ARGUMENTS]\n\n", out);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        fprintf(out, "  %-12s %s\n", commands[i].name, commands[i].summary);
    }
    fputs("\ntercet-cli COMMAND --help gives its arguments. AI is random, greedy or tactician.\n"
          "The exit status is 0, 1 for bad input, or 2 for bad usage.\n",
          out);
}

static void print_usage(FILE *out, const CommandEntry *command) {
    fprintf(out, "usage: tercet-cli %s %s\n", command->name, command->usage);
}

/* Also says how many of the words name it. */
static const CommandEntry *find_command(int count, char **words, int *used, Error *error) {
    const char *names[COUNT_OF(commands)];
    char both[64];
    text_format(both, sizeof both, "%s %s", words[0], count > 1 ? words[1] : "");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        names[i] = commands[i].name;
        *used = text_equal(names[i], words[0])            ? 1
                : count > 1 && text_equal(names[i], both) ? 2
                                                          : 0;
        if (*used) {
            return &commands[i];
        }
    }
    const char *typed = count > 1 && strlen(both) < 16 ? both : words[0];
    if (text_lookup(typed, names, COUNT_OF(commands), "command", error) != NONE) {
        error_set(error, "commands are written in small letters, as separate words");
    }
    return NULL;
}

/* What follows the option's name in the usage, or null where it is not there. */
static const char *find_option(const char *usage, const char *name) {
    size_t length = strlen(name);
    for (const char *at = strstr(usage, name); at; at = strstr(at + 1, name)) {
        if (at[length] == ' ' || at[length] == ']') {
            return at + length;
        }
    }
    return NULL;
}

static bool check_required(const CommandEntry *command, const Arguments *arguments, Error *error) {
    for (const char *at = strstr(command->usage, "--"); at; at = strstr(at + 2, "--")) {
        char name[32];
        text_format(name, sizeof name, "%.*s", (int)strcspn(at, " ]"), at);
        if ((at == command->usage || at[-1] != '[') && !option_text(arguments, name)) {
            return error_set(error, "{option} is missing", TEXT_ARG("option", name));
        }
    }
    if (arguments->word_count > command->words_most) {
        return error_set(error, "\"{argument}\" is one argument too many",
                         TEXT_ARG("argument", arguments->words[command->words_most]));
    }
    return arguments->word_count >= command->words_least ||
           error_set(error, "an argument is missing");
}

static bool read_arguments(const CommandEntry *command, int count, char **words, Arguments *out,
                           Error *error) {
    for (int i = 0; i < count; i++) {
        if (strncmp(words[i], "--", 2) != 0) {
            out->words[out->word_count++] = words[i];
            continue;
        }
        GivenOption option = {words[i], ""};
        char *equals = strchr(words[i], '=');
        if (equals) {
            *equals = '\0';
            option.value = equals + 1;
        }
        const char *rest = find_option(command->usage, option.name);
        if (!rest) {
            return error_set(error, "unknown option {option}", TEXT_ARG("option", option.name));
        }
        if (*rest == ' ' && !equals) {
            if (++i == count) {
                return error_set(error, "{option} needs a value", TEXT_ARG("option", option.name));
            }
            option.value = words[i];
        }
        if (out->option_count == OPTIONS_MAX) {
            return error_set(error, "more than {most} options", INT_ARG("most", OPTIONS_MAX));
        }
        out->options[out->option_count++] = option;
    }
    return check_required(command, out, error);
}

static int run_command(const CommandEntry *command, int count, char **words) {
    if (text_find("--help", (const char *const *)words, count) != NONE) {
        print_usage(stdout, command);
        printf("  %s\n", command->summary);
        return EXIT_SUCCESS;
    }
    Error error = {0};
    Arguments arguments = {.words = memory_alloc(count, sizeof *arguments.words)};
    arguments.misused = !read_arguments(command, count, words, &arguments, &error);
    bool done = !arguments.misused && command->run(&arguments, &error);
    free(arguments.words);
    if (done && (fflush(stdout) != 0 || ferror(stdout))) {
        done = error_set(&error, "the results could not be written");
    }
    if (done) {
        return EXIT_SUCCESS;
    }
    fprintf(stderr, "tercet-cli: %s\n", error.text);
    if (arguments.misused) {
        print_usage(stderr, command);
    }
    return arguments.misused ? STATUS_BAD_USAGE : STATUS_BAD_INPUT;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return STATUS_BAD_USAGE;
    }
    if (text_equal(argv[1], "--help") || text_equal(argv[1], "-h")) {
        print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (text_equal(argv[1], "--version")) {
        puts("tercet-cli " TERCET_VERSION);
        return EXIT_SUCCESS;
    }
    Error error;
    int used = 0;
    const CommandEntry *command = find_command(argc - 1, argv + 1, &used, &error);
    if (!command) {
        fprintf(stderr, "tercet-cli: %s\n", error.text);
        return STATUS_BAD_USAGE;
    }
    return run_command(command, argc - 1 - used, argv + 1 + used);
}
