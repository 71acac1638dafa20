/* A map's whole picture: Tercet's terrain, foreign tiles, or both. */
#pragma once

#include "view/map/land.h"
#include "view/map/layers.h"

/* It borrows from the source, and is cheap enough to make in each frame. */
typedef struct Scenery {
    Land land;
    PropSource props;
    Layers layers;
    const Grid *original; /* may be null */
    bool has_terrain;
    bool has_layers;
    Pixel backdrop;
    uint64_t identity;
} Scenery;

Scenery scenery_of(Art *art, Sheets *sheets, const MapSource *source);
/* Whether the tile shows Tercet's terrain, rather than foreign tiles. */
bool scenery_shows_terrain(const Scenery *scenery, Tile tile);
/* Whether painting the patch involves any of Tercet's terrain. */
bool scenery_needs_terrain(const Scenery *scenery, const Patch *patch);
/* As terrain_paint. */
void scenery_paint(const Scenery *scenery, Patch *patch, uint8_t *cover);
/* A hash of what the patch would show. It uses only the patch's place and size, not its pixels. */
uint64_t scenery_fingerprint(const Scenery *scenery, const Patch *patch);
