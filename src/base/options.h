/* The command lines of all three programs: one table of options, read with getopt_long. */
#pragma once

#include <stdio.h>

#include "base/text.h"

enum { STATUS_BAD_INPUT = 1, STATUS_BAD_USAGE = 2 };

/* Each option's id, its name, and what the usage calls its value (null for a flag). */
#define OPTIONS(X)                                                                                 \
    X(OPTION_A, "--a", "AI")                                                                       \
    X(OPTION_B, "--b", "AI")                                                                       \
    X(OPTION_B_BLIND, "--b-blind", "RULE")                                                         \
    X(OPTION_BUDGET, "--budget", "NODES")                                                          \
    X(OPTION_DIFFICULTY, "--difficulty", "D")                                                      \
    X(OPTION_DUELS, "--duels", "N")                                                                \
    X(OPTION_ENEMY, "--enemy", "AI")                                                               \
    X(OPTION_FIGHTERS, "--fighters", NULL)                                                         \
    X(OPTION_FIRST_SEED, "--seed", "N") /* the game's, which may not be negative */                \
    X(OPTION_FOE, "--foe", "X,Y", .repeats = true)                                                 \
    X(OPTION_FRIEND, "--friend", "X,Y", .repeats = true)                                           \
    X(OPTION_FROM, "--from", "X,Y")                                                                \
    X(OPTION_GAIT, "--gait", "G")                                                                  \
    X(OPTION_GAMES, "--games", "N")                                                                \
    X(OPTION_JSON, "--json", NULL)                                                                 \
    X(OPTION_KIND, "--kind", "K")                                                                  \
    X(OPTION_LANG, "--lang", "en|ko")                                                              \
    X(OPTION_LAYERS_ONLY, "--layers-only", NULL)                                                   \
    X(OPTION_LAYOUT, "--layout", "ID")                                                             \
    X(OPTION_LEVEL, "--level", "N")                                                                \
    X(OPTION_LOG, "--log", NULL)                                                                   \
    X(OPTION_MAP, "--map", "FILE")                                                                 \
    X(OPTION_MOD, "--mod", "MOD", .repeats = true)                                                 \
    X(OPTION_PAIRS, "--pairs", "N")                                                                \
    X(OPTION_PIECES, "--pieces", "N")                                                              \
    X(OPTION_PLAYER, "--player", "AI")                                                             \
    X(OPTION_POINTS, "--points", "N")                                                              \
    X(OPTION_RANK, "--rank", "R")                                                                  \
    X(OPTION_REPLAY, "--replay", "FILE")                                                           \
    X(OPTION_REPLAYS, "--replays", "DIR")                                                          \
    X(OPTION_RULES, "--rules", "R")                                                                \
    X(OPTION_RUNS, "--runs", "N")                                                                  \
    X(OPTION_SCRIPT, "--script", "FILE")                                                           \
    X(OPTION_SEED, "--seed", "S")                                                                  \
    X(OPTION_SEEK_STARS, "--seek-stars", "123")                                                    \
    X(OPTION_SIZE, "--size", "N")                                                                  \
    X(OPTION_SQUADS, "--squads", "N")                                                              \
    X(OPTION_THREADS, "--threads", "N")                                                            \
    X(OPTION_TILE, "--tile", "N")                                                                  \
    X(OPTION_TO, "--to", "X,Y")

#define OPTION_ID(id, ...) id,
typedef enum Option { OPTION_END, OPTIONS(OPTION_ID) OPTION_COUNT } Option;

enum { SYNTAX_OPTIONS_MAX = 16, GIVEN_OPTIONS_MAX = 256 };

/* What one program, or one command of tercet-cli, accepts. */
typedef struct Syntax {
    const char *words; /* the arguments that are not options, for the usage: "IN OUT" */
    int words_least;
    int words_most;
    Option options[SYNTAX_OPTIONS_MAX + 1];
    int required;          /* this many options, from the first, must be given */
    bool ignores_case;     /* --MAP is --map */
    bool has_no_dash_word; /* -x is an unknown option, where otherwise it is a word */
} Syntax;

typedef struct GivenOption {
    Option option;
    const char *value; /* "" for a flag */
} GivenOption;

/* A command line that has been read. It points into argv. */
typedef struct Arguments {
    char **words;
    int word_count;
    GivenOption options[GIVEN_OPTIONS_MAX];
    int option_count;
    const char *unknown; /* the unknown option at which reading stopped, if one did */
    bool misused;        /* the failure is bad usage, not bad input */
} Arguments;

/* Reads argv[1] onward, and reorders it. Options and words may come in any order, and a value is
 * given as "--name VALUE" or "--name=VALUE". */
bool options_read(const Syntax *syntax, int argc, char **argv, Arguments *out, Error *error);
/* Prints the rest of a usage line, after the command's name. */
void options_print_usage(FILE *out, const Syntax *syntax);
/* Prints a line for each option, with its entry of `help`. */
void options_print_help(FILE *out, const Syntax *syntax, const char *const help[OPTION_COUNT]);

const char *option_name(Option option);
/* The last value given, or null. */
const char *option_text(const Arguments *arguments, Option option);
/* Every value given, in order, and then null. `out` has room for `most` and that. */
bool option_all(Arguments *arguments, Option option, const char **out, int most, Error *error);
/* These leave `value` alone when the option is absent, and set `misused` when they fail. */
bool option_int(Arguments *arguments, Option option, int least, int most, int *value, Error *error);
bool option_choice(Arguments *arguments, Option option, const char *const *choices, int count,
                   int *value, Error *error);
/* OPTION_SEED: any whole number of 64 bits; 1 when absent. */
bool option_seed(Arguments *arguments, uint64_t *seed, Error *error);
