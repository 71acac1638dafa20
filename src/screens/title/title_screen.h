/* The title screen, at the bottom of the game's stack. It is named "title". */
#pragma once

#include "app/screen.h"

void title_screen_open(App *app);
