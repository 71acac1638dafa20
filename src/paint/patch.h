/* A rectangle of a map's picture, which can be painted without the rest and fits its neighbours
 * exactly. The picture's origin is the top left of tile 0, 0. */
#pragma once

#include "paint/look.h"

typedef struct Patch {
    Image image;
    int x; /* of the image's top left in the whole picture */
    int y;
    int tile; /* pixels to a tile */
} Patch;

/* Tiles from `left`, `top` to `right`, `bottom`, both included. */
typedef struct TileRange {
    int left, top, right, bottom;
} TileRange;

/* Division that rounds down below zero too. */
static inline int floor_divide(int value, int by) {
    return value >= 0 ? value / by : -((by - 1 - value) / by);
}

/* The tiles under a patch, and `margin` more on every side. */
static inline TileRange patch_tiles(const Patch *patch, int margin) {
    return (TileRange){floor_divide(patch->x, patch->tile) - margin,
                       floor_divide(patch->y, patch->tile) - margin,
                       floor_divide(patch->x + patch->image.width - 1, patch->tile) + margin,
                       floor_divide(patch->y + patch->image.height - 1, patch->tile) + margin};
}

/* Pixels to a unit. */
static inline float patch_scale(const Patch *patch) {
    return (float)patch->tile / TILE_UNITS;
}

/* Where in the image a point of a tile, given in units, falls. It is snapped to a fraction of a
 * pixel that floats hold exactly, so that neighbouring patches agree on it. */
static inline Spot patch_spot(const Patch *patch, int tile_x, int tile_y, Spot within) {
    float steps = patch_scale(patch) * 16;
    return (Spot){(float)(tile_x * patch->tile - patch->x) + floorf(within.x * steps) / 16,
                  (float)(tile_y * patch->tile - patch->y) + floorf(within.y * steps) / 16};
}
