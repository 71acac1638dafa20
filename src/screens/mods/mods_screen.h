/* Installing mods, turning them on and off, ordering and removing them. */
#pragma once

#include "app/app.h"

/* `pack` is a zip or a folder to install at once, or null. */
void mods_screen_open(App *app, const char *pack);
