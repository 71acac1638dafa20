/* The map editor. The screen is named "editor". */
#pragma once

#include "base/error.h"
#include "screens/screen.h"

/* A null `path` starts a new map, and so does one that does not exist yet, to be saved there. On
 * failure nothing is pushed. */
bool editor_screen_open(App *app, const char *path, Error *error);
