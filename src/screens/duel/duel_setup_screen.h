/* Choosing the two squads of a duel, and who plays the red one. Named "duel_setup". */
#pragma once

#include "screens/screen.h"

void duel_setup_screen_open(App *app);
