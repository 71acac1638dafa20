/* A battle's state and commands in a file, by ids.
 *
 * Stats are not stored but worked out again from the rules in use, and HP keeps its share, so a
 * snapshot still opens after the rules are rebalanced. */
#pragma once

#include "board/command.h"
#include "content/saves/codec.h"

/* Read into a zeroed Battle. What is read has passed battle_validate, if codec_ok. */
void codec_battle(Codec *codec, const Scenario *scenario, Battle *battle);
/* The object "relics", with a list for each team that has any. */
void codec_team_relics(Codec *parent, Relics relics[TEAMS_MAX]);
void codec_lock(Codec *codec, RuneLock *lock);
void codec_squad(Codec *codec, Squad *squad);
/* Checks only its form; battle_refusal says whether it can be played. */
void codec_command(Codec *codec, Command *command);
Choice codec_round_choice(Codec *codec, const char *key, Choice choice);
void codec_tile_changes(Codec *codec, TileChanges *changes);
