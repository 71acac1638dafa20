/* Reads art/terrain.json; docs/terrain-art.md describes it. */
#pragma once

#include "base/memory.h"
#include "base/text.h"
#include "paint/look.h"

typedef ARRAY(Setting) SettingList;

/* Merges the mod's file, if there is one, into the game's; an error names the last file read.
 * Free `out->items`, even after a failure. */
bool look_read(SettingList *out, Error *error);
