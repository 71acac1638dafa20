/* Painting one tile layer. Each call is part of an open edit, and shows in the grid at once. */
#pragma once

#include "editor/draft.h"

enum { BRUSH_SIZE_MAX = 5, MIRROR_IMAGES_MAX = 4 };

typedef enum Mirror {
    MIRROR_NONE,
    MIRROR_ACROSS, /* left and right */
    MIRROR_DOWN,
    MIRROR_TURN, /* half a turn about the middle */
    MIRROR_FOUR,
    MIRROR_COUNT
} Mirror;

/* Bits for the axes along which something is flipped. */
typedef enum Flip { FLIP_NONE = 0, FLIP_X = 1, FLIP_Y = 2 } Flip;

typedef struct Brush {
    int layer;
    uint32_t gid; /* 0 erases */
    int size;
    Mirror mirror;
} Brush;

/* Lists the flip of each image that the mirror makes, FLIP_NONE first. Returns how many. */
int mirror_flips(Mirror mirror, Flip out[MIRROR_IMAGES_MAX]);
/* Where `area` lands when `frame` is flipped. */
Area area_flipped(Area area, Area frame, Flip flip);
/* Sets a tile's flip bits. Tercet's own terrain looks the same either way, and is left alone. */
uint32_t gid_flipped(const TiledMap *map, uint32_t gid, Flip flip);

Area brush_footprint(Brush brush, Tile at);
/* The line has no diagonal steps, so that a road can be walked and a wall has no gaps. */
void brush_line(Draft *draft, Brush brush, Tile from, Tile to);
void brush_rectangle(Draft *draft, Brush brush, Area area);
/* Flood-fills from `at`, over equal tiles that share a side. */
void brush_fill(Draft *draft, Brush brush, Tile at);
