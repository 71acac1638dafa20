/* tercet-cli: the game's rules without a window. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/process.h"
#include "commands.h"
#include "content/mods/mod_list.h"

typedef struct CommandEntry {
    const char *name; /* one word or two */
    CliCommand *run;
    const char *summary;
    Syntax syntax;
} CommandEntry;

#define RULES OPTION_RULES, OPTION_MOD
#define WORDS(usage, least, most) .words = (usage), .words_least = (least), .words_most = (most)

/* clang-format off */
static const CommandEntry commands[] = {
    {"duel", cli_duel, "play scripted duels",
     {.required = 1, .options = {OPTION_SCRIPT, RULES}}},
    {"forecast", cli_forecast, "give the exact odds of each scripted duel's last round",
     {.required = 1, .options = {OPTION_SCRIPT, RULES}}},
    {"range", cli_range, "show where a piece can go",
     {WORDS("MAP", 1, 1), .required = 3,
      .options = {OPTION_FROM, OPTION_POINTS, OPTION_GAIT, OPTION_SIZE, OPTION_FOE, OPTION_FRIEND,
                  OPTION_TO, OPTION_JSON, RULES}}},
    {"map dump", cli_map_dump, "print a Tiled map as JSON", {WORDS("MAP", 1, 1)}},
    {"map convert", cli_map_convert, "save a map as TMX or JSON", {WORDS("IN OUT", 2, 2)}},
    {"map check", cli_map_check, "list what keeps a map from being played",
     {WORDS("MAP...", 1, INT_MAX), .options = {RULES}}},
    {"map generate", cli_map_generate, "make a playable map from a seed",
     {WORDS("OUT", 1, 1), .required = 1,
      .options = {OPTION_KIND, OPTION_SEED, OPTION_LEVEL, OPTION_LAYOUT, RULES}}},
    {"map render", cli_map_render, "draw a map",
     {WORDS("MAP OUT.png", 2, 2), .options = {OPTION_TILE, OPTION_LAYERS_ONLY, RULES}}},
    {"map types", cli_map_types, "write Tercet's classes and properties for Tiled to import",
     {WORDS("OUT", 1, 1), .options = {RULES}}},
    {"sim", cli_sim, "let the computer play a map against itself",
     {WORDS("MAP", 1, 1),
      .options = {OPTION_GAMES, OPTION_SEED, OPTION_PLAYER, OPTION_ENEMY, OPTION_DIFFICULTY,
                  OPTION_BUDGET, OPTION_SEEK_STARS, OPTION_REPLAYS, OPTION_JSON, OPTION_LOG, RULES}}},
    {"match", cli_match, "let two AIs duel",
     {.required = 2,
      .options = {OPTION_A, OPTION_B, OPTION_DUELS, OPTION_SEED, OPTION_LEVEL, OPTION_SCRIPT,
                  OPTION_FIGHTERS, OPTION_JSON, RULES}}},
    {"arena", cli_arena, "let two AIs play generated even maps from both sides",
     {.required = 2,
      .options = {OPTION_A, OPTION_B, OPTION_PAIRS, OPTION_SEED, OPTION_KIND, OPTION_B_BLIND,
                  OPTION_LEVEL, OPTION_FIGHTERS, OPTION_THREADS, OPTION_JSON, RULES}}},
    {"expedition", cli_expedition, "let the computer play whole expeditions",
     {.options = {OPTION_RUNS, OPTION_SEED, OPTION_PLAYER, OPTION_RANK, OPTION_THREADS, OPTION_JSON,
                  RULES}}},
    {"play", cli_play, "let an outside program play a map",
     {WORDS("MAP", 1, 1), .options = {OPTION_ENEMY, OPTION_SEED, OPTION_DIFFICULTY, RULES}}},
    {"lock", cli_lock, "try a guess on a rune lock",
     {WORDS("WORD GUESS", 2, 2), .options = {OPTION_JSON}}},
    {"replay", cli_replay, "verify a replay", {WORDS("FILE", 1, 1)}},
    {"save check", cli_save_check, "open a save and describe it",
     {WORDS("FILE", 1, 1), .options = {RULES}}},
    {"campaign check", cli_campaign_check, "list what keeps a campaign from being played",
     {WORDS("FILE", 1, 1), .options = {RULES}}},
    {"pack make", cli_pack_make, "make a mod into one file", {WORDS("DIR OUT.zip", 2, 2)}},
    {"pack check", cli_pack_check, "check all that a mod holds",
     {WORDS("PACK", 1, 1), .options = {OPTION_MOD}}},
    {"bench duel", bench_duel, "time random duels",
     {.options = {OPTION_SCRIPT, OPTION_JSON, RULES}}},
    {"bench range", bench_range, "time the flood fill", {.options = {OPTION_SIZE, OPTION_JSON}}},
    {"bench turn", bench_turn, "time an AI's turn",
     {.options = {OPTION_SQUADS, OPTION_PLAYER, OPTION_JSON, RULES}}},
    {"bench fire", bench_fire, "time the rounds of a forest fire", {.options = {OPTION_SIZE, OPTION_JSON}}},
    {"bench frame", bench_frame, "time the drawing",
     {.options = {OPTION_SIZE, OPTION_PIECES, OPTION_JSON}}},
    {"bench screen", bench_screen, "time the whole battle screen",
     {.options = {OPTION_MAP, OPTION_SIZE, OPTION_PIECES, OPTION_JSON}}},
};
/* clang-format on */

static void print_help(FILE *out) {
    fputs("usage: tercet-cli COMMAND [ARGUMENTS]\n\n", out);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        fprintf(out, "  %-12s %s\n", commands[i].name, commands[i].summary);
    }
    fputs("\ntercet-cli COMMAND --help gives its arguments.\n"
          "AI is random, greedy, hasty, tactician or strategist; AI:NODES sets its budget.\n"
          "--enemy game is the opponent that a player meets at that difficulty.\n"
          "sim --player idle only ends its turns.\n"
          "The exit status is 0, 1 for bad input, or 2 for bad usage.\n",
          out);
}

static void print_usage(FILE *out, const CommandEntry *command) {
    fprintf(out, "usage: tercet-cli %s", command->name);
    options_print_usage(out, &command->syntax);
}

/* Sets `used` to the number of words in the command's name. */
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

/* The mods that the player has installed play no part, so that results are the same for everyone.
 */
static bool run_with_mods(const CommandEntry *command, Arguments *arguments, Error *error) {
    const char *paths[MODS_MAX + 1];
    ModList list = {0};
    bool done = option_all(arguments, OPTION_MOD, paths, MODS_MAX, error) &&
                mod_list_give(&list, paths, error) && mod_list_lay(&list, error) &&
                command->run(arguments, error);
    for (int i = 0; !done && i < list.mods.count; i++) {
        mod_name_source(&list.mods.items[i].mod, error);
    }
    mod_list_free(&list);
    return done;
}

/* argv[0] is the last word of the command's name. */
static int run_command(const CommandEntry *command, int argc, char **argv) {
    if (text_find("--help", (const char *const *)argv, argc) != NONE) {
        print_usage(stdout, command);
        printf("  %s\n", command->summary);
        return EXIT_SUCCESS;
    }
    Error error = {0};
    Arguments arguments;
    bool done = options_read(&command->syntax, argc, argv, &arguments, &error) &&
                run_with_mods(command, &arguments, &error);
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
    process_begin();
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
    return run_command(command, argc - used, argv + used);
}
