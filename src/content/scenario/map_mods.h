/* A map's `mods` property: the names of the mods that it needs, with commas between. */
#pragma once

#include "content/mods/needs.h"
#include "content/tiled/map.h"

Needs map_needs(const TiledMap *map);
/* None if the file cannot be read. */
Needs map_needs_of_file(const char *path);
/* For a map about to be saved in `folder`: adds each mod on the search path whose new fighters,
 * terrain or the like it uses, unless `folder` is inside that mod. */
void map_needs_update(TiledMap *map, const char *folder);
