/* The saves and replays in the user's folder. Their files are numbered, so no name that a player
 * types or a campaign gives ever becomes a path. */
#pragma once

#include "base/file.h"
#include "content/saves/save.h"

typedef enum SlotKind { SLOTS_OF_SAVES, SLOTS_OF_REPLAYS } SlotKind;

/* The run number of a battle outside any campaign. */
enum { RUN_SKIRMISH = 0 };

/* The paths of the saves or the replays, newest first. */
NameList save_slots_list(const char *user_folder, SlotKind kind);
/* Whether there is any save. `label` is the latest one's, or all zeros if that cannot be read. */
bool save_slots_latest(const char *user_folder, Path *path, SaveLabel *label);
/* An unused path for a new save. */
Path save_slots_new(const char *user_folder);
/* A run number that no autosave or other save uses. */
int save_slots_new_run(const char *user_folder);
Path save_slots_autosave(const char *user_folder, int run);
bool save_slots_is_autosave(const char *path);
/* Removes the save and its previous version. */
bool save_slots_remove(const char *path);
/* Copies a save or a replay from elsewhere into the user's folder. A campaign becomes a run of its
 * own, so that playing on from it replaces no other's autosave. */
bool save_slots_import(const char *user_folder, SlotKind kind, const char *path, Error *error);
/* Writes an encoded replay, and removes the oldest beyond REPLAYS_KEPT. One that the player has
 * renamed stays. */
bool save_slots_add_replay(const char *user_folder, const Buffer *replay, Error *error);
