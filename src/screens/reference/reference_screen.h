/* The in-game reference, made from the rules in use. The screen is named "reference". */
#pragma once

#include "app/screen.h"

void reference_screen_open(App *app);
