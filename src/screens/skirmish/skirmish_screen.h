/* Setting up a skirmish on one map: the squads, the opponent and the difficulty. Named "skirmish".
 * When the battle starts, its screen replaces this one. */
#pragma once

#include "app/screen.h"
#include "base/error.h"

/* On failure nothing is pushed. */
bool skirmish_screen_open(App *app, const char *path, Error *error);
