/* The steps of tiled_refresh, for the files of this folder. */
#pragma once

#include "content/tiled/map.h"

void tilesets_read(TiledMap *map);
/* Adds the objects of the last of the map's layers. */
void objects_read(TiledMap *map);
/* Fills `tile_objects`, once all the layers are read. */
void objects_order(TiledMap *map);
TiledImage image_read(TiledMap *map, const Node *image, const char *folder);
/* "#RRGGBB" or "#AARRGGBB", with or without the #, as 0xAARRGGBB. */
uint32_t colour_read(const char *text, uint32_t fallback);
uint32_t gid_read(const Node *node, const char *name);
