/* Where a piece can go: a flood fill that spends move points.
 *
 * It works in a window around the start, so its cost does not grow with the map.
 *
 *     Reach reach;
 *     reach_begin(&reach, grid, walker);
 *     reach_block(&reach, foe);  ...
 *     reach_flood(&reach);
 *
 * With up to MOVE_POINTS_MAX points it needs no heap, and reach_free may be left out. */
#pragma once

#include "board/grid.h"
#include "combat/rules.h"

enum {
    REACH_NEAR_SIDE = 2 * MOVE_POINTS_MAX + 4,
    REACH_POINTS_MAX = 1000000,
    PATH_TILES_MAX = MOVE_POINTS_MAX + 1, /* of one move on the board, the start included */
};

typedef struct Walker {
    Tile from; /* the top left tile of a 2×2 piece */
    int size;
    int points;
    const uint8_t *costs; /* a row of the Rules' step_costs */
    bool passes_foes;     /* for piece_reach_as */
} Walker;

typedef struct ReachCell {
    int32_t spent;
    int32_t next; /* the cell after it among those that cost the same */
    uint8_t cost; /* of the tile alone; 0 where it cannot be entered */
    uint8_t marks;
} ReachCell;

typedef struct Reach {
    Walker walker;
    Area window;    /* every tile that it reaches lies in here */
    ReachCell *far; /* the cells, where `near` is too small for them */
    ReachCell near[REACH_NEAR_SIDE * REACH_NEAR_SIDE];
} Reach;

void reach_begin(Reach *reach, const Grid *grid, Walker walker);
/* The same, but within `area` alone. */
void reach_begin_within(Reach *reach, const Grid *grid, Walker walker, Area area);
/* Between reach_begin and reach_flood, in this order. */
void reach_apply_changes(Reach *reach, const TileChanges *changes);
void reach_set_cost(Reach *reach, Tile tile, int cost);
void reach_block(Reach *reach, Area obstacle);
/* It can be passed, but not stopped on. */
void reach_occupy(Reach *reach, Area friend);
void reach_flood(Reach *reach);
/* Floods from all of these tiles at once, instead of from the walker's own. */
void reach_flood_from(Reach *reach, const Tile *sources, int count);
/* After the flood: of equally cheap paths, keeps those that stay out of the zone. */
void reach_avoid(Reach *reach, Zone zone);
void reach_free(Reach *reach);

/* The points spent to get to a tile, whether or not the piece can stop there; or NONE. */
int reach_spent(const Reach *reach, Tile tile);
bool reach_can_stop(const Reach *reach, Tile tile);
/* Visits the tiles where it can stop, the start among them, in reading order:
 *     for (int cursor = 0; reach_next_stop(reach, &cursor, &tile);) */
bool reach_next_stop(const Reach *reach, int *cursor, Tile *tile);
/* Writes a cheapest path from the start to a reached tile, both included, and returns its length.
 * Returns 0 for a tile not reached. Writes nothing if the length is over `capacity`. */
int reach_path(const Reach *reach, Tile goal, Tile *out, int capacity);
/* Whether that path, but for its start, has a tile in the zone. */
bool reach_path_crosses(const Reach *reach, Tile goal, Zone zone);
/* Whether that path enters a zone that was given to reach_avoid. */
bool reach_path_hurts(const Reach *reach, Tile goal);
/* Takes a reached tile one step back along its path. False if it was the path's start. */
bool reach_step_back(const Reach *reach, Tile *tile);
