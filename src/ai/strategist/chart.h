/* The part of the map that a search looks at, as rows of bits, so that a reach costs a few hundred
 * instructions. It gives the same reach as the engine. */
#pragma once

#include "base/bits.h"
#include "board/battle.h"

enum {
    CHART_BITS = 64,
    /* Empty rows and columns on every side, which spare the loops any bounds check. */
    CHART_MARGIN = RANGE_MAX,
    CHART_SIDE = CHART_BITS - 2 * CHART_MARGIN,
};

/* A bit for each tile. All tiles and areas given with one are in the chart's own coordinates. */
typedef struct TileSet {
    int top; /* only the rows from `top` to `bottom` are ever read */
    int bottom;
    uint64_t rows[CHART_BITS];
} TileSet;

/* The tiles that one gait can enter. */
typedef struct Going {
    int dearest;
    uint64_t any[CHART_BITS];
    uint64_t by_cost[MOVE_POINTS_MAX][CHART_BITS]; /* from a cost of 1 */
} Going;

typedef struct Chart {
    const Scenario *scenario;
    const Objective *objective; /* as it was when the search began */
    Area window;                /* on the map */
    uint64_t key;               /* of the changed tiles that it shows */
    uint8_t terrain[CHART_BITS][CHART_BITS];
    uint64_t changed[CHART_BITS];
    uint64_t hazards[CHART_BITS]; /* that hurt whoever ends a turn there */
    Going going[GAIT_COUNT + 1];
} Chart;

/* For one team: the tiles that cannot be passed, and those that cannot be stopped on. */
typedef struct Obstacles {
    uint64_t fixtures[CHART_BITS];
    uint64_t foes[CHART_BITS];
    uint64_t friends[CHART_BITS];
} Obstacles;

/* How one member would walk its squad. */
typedef struct Mover {
    Tile from;
    int gait; /* or GAIT_WADE */
    int points;
    bool is_nimble; /* every step costs 1 */
    bool passes_foes;
} Mover;

/* Charts as much of the map around `centre` as fits. */
void chart_draw(Chart *chart, const Scenario *scenario, const Battle *battle, Tile centre);
/* Makes it show the battle's changed tiles. That is quick if it already does. */
void chart_update(Chart *chart, const Battle *battle);

static inline bool chart_holds(const Chart *chart, const Piece *piece) {
    return piece_is_present(piece) && area_is_inside(piece_area(piece), chart->window);
}

static inline Tile chart_tile(const Chart *chart, Tile on_map) {
    return tile_at(on_map.x - chart->window.at.x + CHART_MARGIN,
                   on_map.y - chart->window.at.y + CHART_MARGIN);
}

static inline Tile chart_map_tile(const Chart *chart, Tile tile) {
    return tile_at(tile.x + chart->window.at.x - CHART_MARGIN,
                   tile.y + chart->window.at.y - CHART_MARGIN);
}

/* What lies of it within the chart. */
static inline Area chart_area(const Chart *chart, Area on_map) {
    Area area = area_within(on_map, chart->window);
    area.at = chart_tile(chart, area.at);
    return area;
}

void chart_find_obstacles(const Chart *chart, const Battle *battle, Team team, Obstacles *out);
/* The chart must hold the piece. One that keeps its post has no points. */
Mover chart_mover(const Chart *chart, const Piece *piece, int slot);
/* The tiles that it can pass, its own among them. Friends are not looked at. */
void chart_flood(const Chart *chart, const Obstacles *obstacles, Mover mover, TileSet *out);

static inline uint64_t tile_bit(Tile tile) {
    return UINT64_C(1) << tile.x;
}

static inline bool tile_set_has(const TileSet *set, Tile tile) {
    return in_range(tile.y, set->top, set->bottom) && set->rows[tile.y] & tile_bit(tile);
}

/* The tiles of row `y` that are exactly `steps` from the area, up to RANGE_MAX. */
static inline uint64_t ring_row(Area area, int steps, int y) {
    int aside = steps - max_int(0, max_int(area.at.y - y, y - (area.at.y + area.height - 1)));
    uint64_t left = tile_bit(area.at);
    if (aside <= 0) {
        return aside < 0 ? 0 : (left << area.width) - left;
    }
    return left >> aside | left << (area.width - 1 + aside);
}

/* Keeps the tiles that are from `near` to `far` steps from the area. */
void tile_set_band(const TileSet *set, Area area, int near, int far, TileSet *out);
/* A bit for each distance from the area, from 1 to `far`, at which the set has a tile. */
unsigned tile_set_distances(const TileSet *set, Area area, int far);
int tile_set_count(const TileSet *set);
/* In reading order; `index` is below the count. */
Tile tile_set_at(const TileSet *set, int index);
