/* What older versions of Tiled, and other programs, write differently. */
#pragma once

#include "content/tiled/map.h"

/* As file_read_text, and also XML in the encoding that it declares, such as Latin-1 or EUC-KR. */
bool legacy_read_text(const char *path, Buffer *out, Error *error);
/* Fills in the size of a PNG whose tileset does not state it. */
void legacy_measure_image(TiledImage *image);
/* Rewrites the tree as every current Tiled reads it. Call tiled_refresh before and after. */
void legacy_modernise(TiledMap *map);
