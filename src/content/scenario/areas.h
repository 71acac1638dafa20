/* Cutting and joining areas, as reading and editing a map need it. An empty one has no width. */
#pragma once

#include "board/grid.h"

/* From the top left tile. */
static inline Area area_of_size(int width, int height) {
    return (Area){.width = (int16_t)width, .height = (int16_t)height};
}

/* The smallest area that holds both tiles. */
Area area_between(Tile a, Tile b);
Area area_including(Area area, Tile tile);
/* The part of `area` that lies in `bounds`. */
Area area_within(Area area, Area bounds);
bool area_is_inside(Area area, Area bounds);
