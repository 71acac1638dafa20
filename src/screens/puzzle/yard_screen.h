/* The training yard: rune locks and the ballista for a high score. The screen is named "yard". */
#pragma once

#include "app/screen.h"

void yard_screen_open(App *app);
