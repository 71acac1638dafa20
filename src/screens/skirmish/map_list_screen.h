/* Choosing a map for a skirmish: the game's, a mod's, the player's own or a random one.
 * Named "maps". */
#pragma once

#include "app/screen.h"

/* `first` is the path of the map to show at first, or null. */
void map_list_screen_open(App *app, const char *first);
