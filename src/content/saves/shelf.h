/* The saves and replays in the user's folder. Their files are numbered, so no name that a player
 * types or a campaign gives ever becomes a path. */
#pragma once

#include "base/file.h"

typedef enum Shelf { SHELF_SAVES, SHELF_REPLAYS } Shelf;

/* Stands for a battle outside any campaign, where a run could. */
enum { RUN_SKIRMISH = 0 };

/* The paths of its files, the last changed first. */
NameList shelf_list(const char *user_folder, Shelf shelf);
/* A path that no file has. */
Path shelf_new_slot(const char *user_folder);
/* A run that has no autosave, and that no other save would bring back. */
int shelf_new_run(const char *user_folder);
Path shelf_autosave(const char *user_folder, int run);
bool shelf_is_autosave(const char *path);
/* With its previous version. */
bool shelf_remove(const char *path);
/* Writes an encoded replay, and removes the oldest beyond REPLAYS_KEPT. One that the player has
 * renamed stays. */
bool shelf_add_replay(const char *user_folder, const Buffer *replay, Error *error);
