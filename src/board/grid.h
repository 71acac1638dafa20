/* A map's terrain. */
#pragma once

#include "board/tile_changes.h"

enum { TERRAIN_VOID = UINT8_MAX };

typedef struct Grid {
    int width;
    int height;
    uint8_t *cells; /* row by row: an index into the Rules' terrain, or TERRAIN_VOID */
} Grid;

static inline bool grid_contains(const Grid *grid, Tile tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < grid->width && tile.y < grid->height;
}

static inline int grid_index(const Grid *grid, Tile tile) {
    return tile.y * grid->width + tile.x;
}

/* TERRAIN_VOID outside the map. */
static inline int grid_terrain(const Grid *grid, Tile tile) {
    return grid_contains(grid, tile) ? grid->cells[grid_index(grid, tile)] : TERRAIN_VOID;
}
