/* Choosing the two squads of a duel, and who plays the red one. Named "duel_setup". */
#pragma once

#include "app/screen.h"

void duel_setup_screen_open(App *app);
