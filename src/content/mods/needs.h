/* The mods that a save, a replay or a map names as those that it needs. */
#pragma once

#include "base/data.h"
#include "content/mods/manifest.h"

typedef struct NeededMod {
    char name[MOD_NAME_SIZE];
    char version[MOD_VERSION_SIZE]; /* only to tell the player; any version will do */
} NeededMod;

/* All zeros is none. */
typedef struct Needs {
    NeededMod mods[MODS_MAX];
    int count;
} Needs;

/* Does nothing if the name is blank, or is there already. */
void needs_add(Needs *needs, const char *name, const char *version);
/* Of the mods on the search path, those that have rules or hold `campaign`, which may be null. */
Needs needs_of_game(const char *campaign);
/* Those that are not on the search path. */
Needs needs_unmet(const Needs *needs);

/* Both take the root of a save or a replay. With no needs, nothing is written. */
void needs_write(const Needs *needs, json_t *root);
Needs needs_read(const json_t *root);

/* "Harvest 1.0, Old Mill", for a message. */
NamesText needs_describe(const Needs *needs);
/* Adds to an error that these mods are needed, if any of them is off. Returns false. */
bool needs_explain(const Needs *needs, Error *error);
