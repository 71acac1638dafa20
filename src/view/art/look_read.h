/* Reads art/terrain.json; docs/terrain-art.md describes it. */
#pragma once

#include "base/memory.h"
#include "base/text.h"
#include "paint/look.h"

typedef ARRAY(Setting) SettingList;

/* Lays the file at `mod_path`, if there is one, over that at `path`; an error names the last of
 * them that was read. `mod_path` may be null. Free `out->items`, even after a failure. */
bool look_read(const char *path, const char *mod_path, SettingList *out, Error *error);
