/* The commands of tercet-cli. main.c reads the command line by its table and calls one of these.
 *
 * A command prints its results, and returns false with an error for bad input (status 1). */
#pragma once

#include "combat/rules.h"

enum { OPTIONS_MAX = 256 };

typedef struct GivenOption {
    const char *name;  /* "--rules" */
    const char *value; /* "" for a flag */
} GivenOption;

/* What follows the command's name. main.c has checked it against the command's usage. */
typedef struct Arguments {
    const char **words; /* those that are no options, in order */
    int word_count;
    GivenOption options[OPTIONS_MAX];
    int option_count;
    bool misused; /* set by a command that fails for bad usage (status 2) */
} Arguments;

/* The last value given, or null. */
const char *option_text(const Arguments *arguments, const char *name);
/* These leave `value` alone when the option is absent. */
bool option_int(Arguments *arguments, const char *name, int least, int most, int *value,
                Error *error);
bool option_choice(Arguments *arguments, const char *name, const char *const *choices, int count,
                   int *value, Error *error);
/* --seed: any whole number of 64 bits; 1 when absent. */
bool option_seed(Arguments *arguments, uint64_t *seed, Error *error);
/* The rules that --rules and --mod ask for. */
bool option_rules(const Arguments *arguments, Rules *out, Error *error);

typedef bool CliCommand(Arguments *arguments, Error *error);

CliCommand cli_duel;
CliCommand cli_forecast;
CliCommand cli_range;
CliCommand cli_sim;
CliCommand cli_match;
CliCommand cli_map_dump;
CliCommand cli_map_convert;
CliCommand cli_map_check;
CliCommand cli_map_render;
CliCommand cli_lock;
CliCommand cli_replay;
CliCommand cli_save_check;
CliCommand bench_duel;
CliCommand bench_range;
CliCommand bench_turn;
CliCommand bench_frame;
CliCommand bench_screen;

/* Prints one line of JSON, and releases the value. */
struct json_t;
void print_json(struct json_t *value);
