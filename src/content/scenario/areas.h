/* Intersections and bounding boxes of areas, for reading and editing maps. */
#pragma once

#include "board/grid.h"

/* An area whose top left tile is 0, 0. */
static inline Area area_of_size(int width, int height) {
    return (Area){.width = (int16_t)width, .height = (int16_t)height};
}

/* The smallest area that holds both tiles. */
Area area_between(Tile a, Tile b);
/* The part of `area` that lies in `bounds`. */
Area area_within(Area area, Area bounds);
bool area_is_inside(Area area, Area bounds);
