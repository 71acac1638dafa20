/* Going on from a save. */
#pragma once

#include "app/app.h"

/* Replaces every screen above the title's with the saved game. If the save does not open, a
 * dialog says why, and offers the previous one if that does. */
void saves_load(App *app, const char *path);
