/* Converts between a file's tile layers, whole or in chunks, and blocks of cells the size of the
 * map. All the limits on a map's size are applied here. */
#pragma once

#include "content/tiled/map.h"

/* Gives every <layer> its `cells` and empties its <data>. */
bool tile_layers_unpack(Node *root, Error *error);
/* The reverse, on a copy of the tree that is about to be written. */
void tile_layers_pack(Node *root);

/* The rectangle that an unpacked tree's cells cover, in the file's coordinates. It is stored in the
 * tree, so that a copy of the tree is a complete snapshot of the map. */
TiledBox tile_layers_box(const Node *root);
void tile_layers_set_box(Node *root, TiledBox box);

/* Copies the part that fits, with the top left of `from` at x, y. */
void cells_paste(Cells *to, const Cells *from, int x, int y);
