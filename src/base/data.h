/* The search path for data: the game's assets, with a mod laid over them. PhysicsFS holds it, so a
 * program has one. A name is relative to the assets, like "words/en.txt". The results are paths on
 * the disk, so that an error names the real file. */
#pragma once

#include "base/file.h"

/* Sets the search path, replacing any earlier one. `mod` is a folder, or null. */
bool data_open(const char *mod, Error *error);

/* Lays a folder over the rest, for as long as it is being edited. Returns false, and changes
 * nothing, if it is on the path already. */
bool data_add_layer(const char *folder);
void data_remove_layer(const char *folder);

/* The game's own file or folder, whatever a mod has. The assets are in $TERCET_DATA, else beside
 * the program, else in ../share/tercet from it. */
Path data_game_path(const char *name);
/* The mod's file if it has one, and otherwise the game's. */
Path data_find(const char *name);
/* Every file or folder of that name, the game's first: the order in which to merge them. */
NameList data_find_all(const char *name);
/* As data_find_all, without the game's. */
NameList data_find_in_mods(const char *name);
