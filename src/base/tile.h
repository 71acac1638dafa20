/* Places on a square grid, counted from 0 at the top left. */
#pragma once

#include <stdlib.h>

#include "base/common.h"

typedef struct Tile {
    int16_t x;
    int16_t y;
} Tile;

/* A rectangle of tiles. With no width it is empty. */
typedef struct Area {
    Tile at;
    int16_t width;
    int16_t height;
} Area;

/* The tiles from `near` to `far` steps away from an area: the area itself, a blast or a ring. */
typedef struct Zone {
    Area core;
    uint8_t near;
    uint8_t far;
    bool square; /* a diagonal counts as one step */
} Zone;

/* The limit on the width, the height and `far` of a zone that is read from a file. */
enum { ZONE_SIDE_MAX = 64 };

enum { DIRECTION_COUNT = 4 };

static inline Tile tile_at(int x, int y) {
    return (Tile){(int16_t)x, (int16_t)y};
}

static inline bool tile_equal(Tile a, Tile b) {
    return a.x == b.x && a.y == b.y;
}

/* Directions are 0 to 3: east, south, west, north. Adding 2 gives the opposite direction. */
static inline Tile tile_step(Tile from, int direction, int steps) {
    static const int8_t east[] = {1, 0, -1, 0};
    return tile_at(from.x + east[direction % 4] * steps,
                   from.y + east[(direction + 3) % 4] * steps);
}

static inline Area area_square(Tile at, int size) {
    return (Area){at, (int16_t)size, (int16_t)size};
}

/* An area whose top left tile is 0, 0. */
static inline Area area_of_size(int width, int height) {
    return (Area){.width = (int16_t)width, .height = (int16_t)height};
}

/* How far `b` lies from `a` along each axis; 0 where they overlap on it. */
static inline Tile area_gap(Area a, Area b) {
    return tile_at(max_int(0, max_int(b.at.x - a.at.x - a.width, a.at.x - b.at.x - b.width) + 1),
                   max_int(0, max_int(b.at.y - a.at.y - a.height, a.at.y - b.at.y - b.height) + 1));
}

/* Steps between the nearest tiles: 0 when they overlap, 1 for neighbours. */
static inline int area_distance(Area a, Area b) {
    Tile gap = area_gap(a, b);
    return gap.x + gap.y;
}

static inline bool area_overlaps(Area a, Area b) {
    return a.width > 0 && b.width > 0 && area_distance(a, b) == 0;
}

static inline bool area_contains(Area area, Tile tile) {
    return area_overlaps(area, area_square(tile, 1));
}

static inline int area_tile_count(Area area) {
    return area.width * area.height;
}

/* The area's tiles in reading order, for `index` below area_tile_count. */
static inline Tile area_tile(Area area, int index) {
    return tile_at(area.at.x + index % area.width, area.at.y + index / area.width);
}

static inline Area area_grown(Area area, int by) {
    return (Area){tile_at(area.at.x - by, area.at.y - by), (int16_t)(area.width + 2 * by),
                  (int16_t)(area.height + 2 * by)};
}

/* The smallest area that holds both. Either may be empty. */
static inline Area area_union(Area a, Area b) {
    if (a.width == 0 || b.width == 0) {
        return a.width ? a : b;
    }
    Tile corner = tile_at(min_int(a.at.x, b.at.x), min_int(a.at.y, b.at.y));
    return (Area){corner, (int16_t)(max_int(a.at.x + a.width, b.at.x + b.width) - corner.x),
                  (int16_t)(max_int(a.at.y + a.height, b.at.y + b.height) - corner.y)};
}

/* The smallest area that holds both tiles. */
static inline Area area_between(Tile a, Tile b) {
    return area_union(area_square(a, 1), area_square(b, 1));
}

/* The part of `area` that lies in `bounds`. */
static inline Area area_within(Area area, Area bounds) {
    Tile corner = tile_at(max_int(area.at.x, bounds.at.x), max_int(area.at.y, bounds.at.y));
    int width = min_int(area.at.x + area.width, bounds.at.x + bounds.width) - corner.x;
    int height = min_int(area.at.y + area.height, bounds.at.y + bounds.height) - corner.y;
    return area_overlaps(area, bounds) ? (Area){corner, (int16_t)width, (int16_t)height}
                                       : (Area){0};
}

static inline bool area_is_inside(Area area, Area bounds) {
    return area_tile_count(area_within(area, bounds)) == area_tile_count(area);
}

/* The direction closest to the line from the centre of `from` to the centre of `to`. */
static inline int area_direction(Area from, Area to) {
    int dx = 2 * (to.at.x - from.at.x) + to.width - from.width;
    int dy = 2 * (to.at.y - from.at.y) + to.height - from.height;
    if (abs(dx) >= abs(dy)) {
        return dx >= 0 ? 0 : 2;
    }
    return dy > 0 ? 1 : 3;
}

static inline bool zone_contains(Zone zone, Tile tile) {
    Tile gap = area_gap(zone.core, area_square(tile, 1));
    int steps = zone.square ? max_int(gap.x, gap.y) : gap.x + gap.y;
    return zone.core.width > 0 && steps >= zone.near && steps <= zone.far;
}

static inline bool zone_touches(Zone zone, Area area) {
    for (int i = 0; i < area_tile_count(area); i++) {
        if (zone_contains(zone, area_tile(area, i))) {
            return true;
        }
    }
    return false;
}

/* The bounding rectangle, which may extend past the map's edges. */
static inline Area zone_bounds(Zone zone) {
    return area_grown(zone.core, zone.far);
}
