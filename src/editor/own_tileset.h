/* Tercet's tileset in a map: the gids that paint terrain, and the file that Tiled needs. */
#pragma once

#include "editor/draft.h"

/* The gid that paints a terrain in the game's look, or 0 if the map has none yet. */
uint32_t own_tileset_find(const Draft *draft, int terrain);
/* The same, but adds the tileset or a mod's terrain if it is missing. Part of an open edit. */
uint32_t own_tileset_provide(Draft *draft, int terrain);

/* If the tileset is not where the map says, points the map at the installed one. */
void own_tileset_relink(TiledMap *map);
/* For a map about to be saved in `folder`: copies the installed tileset there and points the map at
 * the copy, so that Tiled still shows it when the game has moved. It does nothing inside the data
 * folder, and replaces no file. */
void own_tileset_copy_to(TiledMap *map, const char *folder);

/* The terrain of a tileset that own_tileset_provide made for one of a mod's; null for any other. */
const char *own_tileset_single_terrain(const Tileset *tileset);
/* Where Tiled is to find the picture of such a terrain, for a map in `folder`. */
Path own_tileset_picture_path(const char *folder, const char *terrain);
/* For a map about to be saved in `folder`: gives each such tile that picture. The caller that can
 * paint writes the files. */
void own_tileset_name_pictures(TiledMap *map, const char *folder);
