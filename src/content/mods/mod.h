/* A mod, opened from a folder or a zip. A zip is unpacked into a temporary folder, so the rest of
 * the game reads only plain files. Folders that merely wrap the mod are passed through. */
#pragma once

#include "content/mods/manifest.h"

/* The folders in which the game looks. */
enum { MOD_FOLDER_COUNT = 10 };
extern const char *const mod_folders[MOD_FOLDER_COUNT];

typedef struct Mod {
    Path source;    /* the folder or zip, as it was named */
    Path folder;    /* where its rules, maps and art are */
    Path temporary; /* removed by mod_close; empty for a mod that is used where it lies */
    Manifest manifest;
} Mod;

/* After a failure `out` has only its source and a name, and there is nothing to close. */
bool mod_open(Mod *out, const char *path, Error *error);
/* The same, but `folder` is always a copy, inside `parent`, and it must hold something of a mod. */
bool mod_open_copy(Mod *out, const char *path, const char *parent, Error *error);
void mod_close(Mod *mod);
/* Makes an error name the zip, instead of the folder that it was unpacked into. Returns false. */
bool mod_name_source(const Mod *mod, Error *error);
/* mod_open takes a folder that holds nothing of a mod; this refuses it. */
bool mod_expect_contents(const Mod *mod, Error *error);

/* The paths of the mod's campaigns, and of the maps that it offers for a skirmish. */
NameList mod_campaigns(const char *folder);
NameList mod_skirmish_maps(const char *folder);
/* The entries that the rules in a mod's folder add or change: {"fighters": {"puffcap": true}}.
 * Files that cannot be read are passed over. */
json_t *mod_rule_ids(const char *folder);
