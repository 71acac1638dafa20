/* Writing a map, with everything that it was read with. */
#pragma once

#include "content/tiled/map.h"

typedef enum TiledFormat { TILED_TMX, TILED_JSON } TiledFormat;

/* By the ending: .tmx or .xml, .tmj or .json. */
bool tiled_format_of(const char *path, TiledFormat *out, Error *error);
/* The file as it would be in `folder`: relative paths are made to start there. */
void tiled_print(const TiledMap *map, TiledFormat format, const char *folder, Buffer *out);
/* The new file is read back, and replaces the old one only if its tiles and objects are the same.
 */
bool tiled_save(const TiledMap *map, const char *path, Error *error);
