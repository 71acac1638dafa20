/* A map as one text that needs no other file to be played: for saves and replays. */
#pragma once

#include "content/tiled/map.h"

/* TMX with the tilesets and templates worked in. Only the pictures that the game draws, those of
 * other tilesets than its own, keep a path on this machine. */
void tiled_pack(const TiledMap *map, Buffer *out);
