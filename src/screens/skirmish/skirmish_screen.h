/* Setting up a skirmish on one map: the squads, the opponent and the difficulty. Named "skirmish".
 * When the battle starts, its screen replaces this one. */
#pragma once

#include "app/screen.h"
#include "content/scenario/playable.h"

/* Takes over the map, and leaves `map` empty. */
void skirmish_screen_open(App *app, PlayableMap *map);
