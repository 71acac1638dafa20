/* Choosing a map for a skirmish: the game's, a mod's or the player's own. Named "maps". */
#pragma once

#include "app/screen.h"

void map_list_screen_open(App *app);
