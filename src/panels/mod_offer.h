/* Offers to turn on the mods that a save, a replay or a map needs. */
#pragma once

#include "app/app.h"
#include "content/mods/needs.h"

/* Opens the file, and shows the player any failure. */
typedef void FileOpener(App *app, const char *path);

/* False if every mod is on already. Otherwise it shows the dialog "needs", and calls `open` unless
 * the player cancels. Turning mods on first closes every screen but the title's. */
bool mod_offer(App *app, const Needs *needs, const char *path, FileOpener *open);
/* The same for a map's file, but false too if there is nothing to turn on. The map's own errors
 * and problems name the mods that are missing. */
bool mod_offer_for_map(App *app, const char *path, FileOpener *open);
