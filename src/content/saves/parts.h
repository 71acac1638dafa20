/* The parts that save files and replay files are made of. For this folder alone. */
#pragma once

#include "content/saves/envelope.h"
#include "content/saves/replay.h"
#include "content/saves/save.h"
#include "content/saves/snapshot.h"

enum { COMMANDS_MAX = 200000 };

/* record.c */
int codec_player(Codec *codec, const char *key, int player);
void codec_players(Codec *codec, int *players, int count);
/* The map, its placements and the players. */
void record_write_setting(Codec *codec, const BattleRecord *battle);
/* The battle has no History yet. Null on failure. */
LoadedBattle *record_read_setting(Codec *codec);
void record_write_state(Codec *codec, const char *key, const Scenario *scenario,
                        const Battle *state);
/* Begins the battle's History at that state. */
void record_read_state(Codec *codec, const char *key, LoadedBattle *battle);

/* duel_record.c */
/* Everything but its commands. */
void codec_duel_record(Codec *codec, DuelRecord *duel);
void codec_duel_command(Codec *codec, DuelCommand *command);

/* saved_campaign.c and saved_battle.c */
void codec_party(Codec *codec, Party *party);
void codec_campaign(Codec *parent, SavedCampaign *campaign);
void saved_battle_write(Codec *parent, const BattleRecord *battle);
/* Destroy the result even if the codec has failed; it may then be null. */
LoadedBattle *saved_battle_read(Codec *parent);

/* replay_write.c */
extern const FileKind replay_kind;
void codec_replay_label(Codec *parent, ReplayLabel *label);
