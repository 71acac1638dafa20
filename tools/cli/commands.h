/* The commands of tercet-cli. main.c reads the command line by its table and calls one of these.
 *
 * A command prints its results, and returns false with an error for bad input (status 1). */
#pragma once

#include "ai/ai.h"
#include "base/options.h"
#include "content/scenario/playable.h"

/* Reads the rules of --rules, or the game's, with those of each --mod laid over them. */
bool option_rules(const Arguments *arguments, Rules *out, Error *error);

/* Reads AI or AI:NODES. Like option_choice, it leaves alone whatever is not given. */
bool option_ai(Arguments *arguments, Option option, AiSetup *setup, Error *error);
/* Likewise for --enemy, which may also be "game": the opponent at that difficulty. */
bool option_enemy(Arguments *arguments, Difficulty difficulty, AiSetup *setup, Error *error);

/* The map that the first word names, with its rules and its locks' words. It must not move. */
typedef struct OpenMap {
    Rules rules;
    PlayableMap playable;
} OpenMap;

/* After a failure there is nothing to close. */
bool open_map(const Arguments *arguments, OpenMap *out, Error *error);
void close_map(OpenMap *map);

typedef bool CliCommand(Arguments *arguments, Error *error);

CliCommand cli_duel;
CliCommand cli_forecast;
CliCommand cli_range;
CliCommand cli_sim;
CliCommand cli_match;
CliCommand cli_arena;
CliCommand cli_expedition;
CliCommand cli_play;
CliCommand cli_map_dump;
CliCommand cli_map_convert;
CliCommand cli_map_check;
CliCommand cli_map_generate;
CliCommand cli_map_render;
CliCommand cli_map_types;
CliCommand cli_pack_make;
CliCommand cli_pack_check;
CliCommand cli_lock;
CliCommand cli_replay;
CliCommand cli_save_check;
CliCommand cli_campaign_check;
CliCommand bench_duel;
CliCommand bench_range;
CliCommand bench_turn;
CliCommand bench_fire;
CliCommand bench_frame;
CliCommand bench_screen;
