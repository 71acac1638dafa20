/* Draws a Tiled map's layers as Tiled does, for tilesets other than Tercet's own. */
#pragma once

#include "view/art/sheets.h"

/* What layers_survey found out about a map. It lasts until the map's tilesets change. */
typedef struct Layers {
    const TiledMap *map;
    Sheets *sheets;
    bool tiles_only;  /* draws every tileset from its picture, and neither objects nor images */
    bool has_own;     /* the map uses Tercet's tileset */
    bool has_foreign; /* or any other picture */
    bool complete;    /* all those pictures could be read */
    int overhang;     /* how many cells from its own a tile can reach */
    uint64_t identity;
} Layers;

/* Reads the pictures that it has not read before. */
Layers layers_survey(const TiledMap *map, Sheets *sheets, bool tiles_only);

/* A rectangle of the map's picture, at some size of its cells. */
typedef struct LayerWindow {
    int x;
    int y;
    int width;
    int height;
    int cell_width;
    int cell_height;
} LayerWindow;

/* Over what `image`, which has the window's size, holds. */
void layers_paint(const Layers *layers, LayerWindow window, Image *image);
/* Changes with anything that shows in the window. */
uint64_t layers_fingerprint(const Layers *layers, LayerWindow window);
/* A new image, `size` square, of one tile; transparent if it has no picture. */
Image layers_paint_tile(const TiledMap *map, Sheets *sheets, uint32_t gid, int size);
