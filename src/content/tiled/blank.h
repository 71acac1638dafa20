/* The map that new ones start from. */
#pragma once

#include "content/tiled/map.h"

/* One plain tile and an empty layer for objects. It links to the installed Tercet tileset. */
void tiled_make_blank(TiledMap *map);
