/* Draws a Tiled map's layers as Tiled does, for tilesets other than Tercet's own. */
#pragma once

#include "view/art/sheets.h"

/* What layers_scan found out about a map. It is valid until the map's tilesets change. */
typedef struct Layers {
    const TiledMap *map;
    Sheets *sheets;
    bool tiles_only;  /* draws every tileset from its picture, and neither objects nor images */
    bool has_own;     /* the map uses Tercet's tileset */
    bool has_foreign; /* the map uses some other picture */
    bool complete;    /* all those pictures could be read */
    int overhang;     /* how many cells from its own a tile can reach */
    uint64_t identity;
} Layers;

/* Loads into `sheets` any of the map's pictures that it does not have yet. */
Layers layers_scan(const TiledMap *map, Sheets *sheets, bool tiles_only);

/* A rectangle of the map's picture, at some size of its cells. */
typedef struct LayerWindow {
    int x;
    int y;
    int width;
    int height;
    int cell_width;
    int cell_height;
} LayerWindow;

/* Draws over `image`, which has the window's size. */
void layers_paint(const Layers *layers, LayerWindow window, Image *image);
/* A hash of everything that shows in the window. */
uint64_t layers_fingerprint(const Layers *layers, LayerWindow window);
/* A new image, `size` square, of one tile; transparent if it has no picture. */
Image layers_paint_tile(const TiledMap *map, Sheets *sheets, uint32_t gid, int size);
