/* mod.json: what a mod says about itself. A mod is known by its name. */
#pragma once

#include "content/json.h"

#define MANIFEST_FILE "mod.json"

enum { MOD_NAME_SIZE = 128, MOD_VERSION_SIZE = 32, MOD_DESCRIPTION_SIZE = 2048 };

typedef struct Manifest {
    char name[MOD_NAME_SIZE]; /* never empty */
    char version[MOD_VERSION_SIZE];
    char description[MOD_DESCRIPTION_SIZE];
} Manifest;

/* Fills `out` as far as it can even on failure. A missing file is no error, and with no name the
 * mod has its folder's. */
bool manifest_read(const char *folder, Manifest *out, Error *error);
/* For callers that leave the manifest's faults to `pack check`. */
Manifest manifest_of(const char *folder);

/* Letter case and punctuation do not count, so "Old Mill" is the mod in the folder "old-mill". */
bool mod_names_match(const char *a, const char *b);
