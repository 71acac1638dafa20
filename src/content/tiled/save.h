/* Writing a map, with everything that it was read with. */
#pragma once

#include "content/tiled/map.h"

typedef enum TiledFormat { TILED_TMX, TILED_JSON } TiledFormat;

/* By the ending: .tmx or .xml, .tmj or .json. */
bool tiled_format_of(const char *path, TiledFormat *out, Error *error);
/* Prints the file for saving in `folder`: its relative paths are rebased on that folder. */
void tiled_print(const TiledMap *map, TiledFormat format, const char *folder, Buffer *out);
/* The new file is read back, and replaces the old one only if its tiles and objects match. */
bool tiled_save(const TiledMap *map, const char *path, Error *error);
