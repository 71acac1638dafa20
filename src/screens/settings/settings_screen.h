/* The settings and the key bindings. The screen is named "settings". */
#pragma once

#include "app/screen.h"

void settings_screen_open(App *app);
