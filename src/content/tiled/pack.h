/* A map as one text that needs no other file to be played: for saves and replays. */
#pragma once

#include "content/tiled/map.h"

/* Writes TMX with the tilesets and templates embedded. The only paths left in it are those of the
 * pictures of tilesets other than Tercet's. */
void tiled_pack(const TiledMap *map, Buffer *out);
