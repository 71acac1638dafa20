/* The player's mods: which there are, in what order, and which are on.
 *
 * Whatever lies in mods/ of the user's folder is installed, and mods.json beside that keeps the
 * order and the switches. Nothing here changes the search path unless it says so. */
#pragma once

#include "base/data.h"
#include "content/mods/mod.h"

typedef enum ModOrigin {
    MOD_INSTALLED,
    MOD_BUNDLED, /* comes with the game, and cannot be removed */
    MOD_GIVEN,   /* by --mod: always on, and after all the others */
} ModOrigin;

typedef struct ListedMod {
    Mod mod;
    ModOrigin origin;
    bool is_open;
    bool is_on;
    Error fault; /* why it is left out even when on; its text is empty if nothing is known */
} ListedMod;

/* All zeros is empty. */
typedef struct ModList {
    Path user_folder;
    ARRAY(ListedMod) mods; /* each lies over those before it */
} ModList;

/* Adds the folders or zips of --mod. `paths` ends with null. */
bool mod_list_give(ModList *list, const char *const *paths, Error *error);
/* Finds the installed and bundled mods. If mods.json cannot be read, they are listed, but off. */
bool mod_list_load(ModList *list, const char *user_folder, Error *error);
/* Finds them again, and keeps the order and the switches. Indexes go stale. */
void mod_list_refresh(ModList *list);
/* A mods.json of a newer format is refused, and left as it is. */
bool mod_list_save(const ModList *list, Error *error);
void mod_list_free(ModList *list);

/* The last mod of that name, or NONE. */
int mod_list_find(const ModList *list, const char *name);
/* The mod of that name in the user's folder, or NONE. */
int mod_list_find_installed(const ModList *list, const char *name);
/* Whether it is on, has no fault, and gives way to no later mod of the same name. */
bool mod_list_uses(const ModList *list, int index);
/* Sets the search path to the game's data and the mods in use. */
bool mod_list_lay(const ModList *list, Error *error);
/* The same with only the mods of --mod, and of those not the one in the folder `except`. */
bool mod_list_lay_given(const ModList *list, const char *except, Error *error);

/* Whether it can change places with the mod `step` places on. */
bool mod_list_can_move(const ModList *list, int index, int step);
void mod_list_move(ModList *list, int index, int step);
/* Moves a mod from mod_open_copy, whose parent was the user's folder, into place, and turns it on.
 * It replaces an installed mod of the same name. A failure changes nothing. Close `copy` after. */
bool mod_list_install(ModList *list, const Mod *copy, Error *error);
/* Deletes an installed mod's files. */
bool mod_list_remove(ModList *list, int index, Error *error);
