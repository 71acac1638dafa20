/* Adding tilesets to a map, also from another map. Each call is part of an open edit. */
#pragma once

#include "editor/draft.h"

/* Takes over the <tileset> and gives it a first gid, which it returns. The caller refreshes. */
uint32_t tilesets_append(TiledMap *map, Node *tileset);

/* Translates the gids of `source` into the draft's. */
typedef struct TileImport {
    Draft *draft;
    const TiledMap *source;
    uint32_t *first_gids; /* in the draft, for each of the source's tilesets; 0 until needed */
} TileImport;

TileImport tile_import_begin(Draft *draft, const TiledMap *source);
/* The draft's gid for the same tile, flipped the same way. The tileset is added if the draft lacks
 * it. Returns 0 for a gid that is in no tileset, or when the draft has no gids left. */
uint32_t tile_import(TileImport *import, uint32_t gid);
void tile_import_end(TileImport *import);
