/* The map editor, which tercet-edit and the title screen both open. It is named "editor". */
#pragma once

#include "app/screen.h"
#include "base/error.h"

/* A null `path` starts a new map, and so does one that does not exist yet, to be saved there. A
 * folder is opened as a project, on top of this screen. On failure nothing is pushed. */
bool editor_screen_open(App *app, const char *path, Error *error);
/* A FileOpener for mod_offer, which closes the editor if it turns mods on. */
void editor_screen_reopen(App *app, const char *path);
