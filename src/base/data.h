/* The search path for data: the game's assets, with mods laid over them. PhysicsFS holds it, so a
 * program has one. A name is relative to the assets, like "words/en.txt". The results are paths on
 * the disk, so that an error names the real file. */
#pragma once

#include "base/file.h"

enum { MODS_MAX = 64 };

/* Sets the search path, replacing any earlier one. `mod` is a folder, or null. */
bool data_open(const char *mod, Error *error);
/* Lays one more folder over the rest. One that is there already moves to the top. */
bool data_add_mod(const char *folder, Error *error);
/* The mods' folders, the lowest first. */
NameList data_mods(void);

/* The game's own file or folder, whatever a mod has. The assets are in $TERCET_DATA, else beside
 * the program, else in ../share/tercet from it. */
Path data_game_path(const char *name);
/* The file of the last mod that has one, and otherwise the game's. */
Path data_find(const char *name);
/* Every file or folder of that name, the game's first: the order in which to merge them. */
NameList data_find_all(const char *name);
/* As data_find_all, without the game's. */
NameList data_find_in_mods(const char *name);
