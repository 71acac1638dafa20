/* Choosing a map for a skirmish: the game's, a mod's, the player's own or a random one.
 * Named "maps". */
#pragma once

#include "app/screen.h"

void map_list_screen_open(App *app);
