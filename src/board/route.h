/* The way to a goal that is more than one turn off, for bosses and the AI.
 *
 * It ignores pieces that may move, goes around friends that never will, and prices a shut gate by
 * the turns that breaking it takes. */
#pragma once

#include "base/memory.h"
#include "board/battle.h"

typedef ARRAY(Area) Goals;

typedef struct Route {
    Reach field; /* flooded from the goals */
    const Goals *goals;
    int far_tiles; /* flooded beyond the piece's surroundings: a measure of the effort */
} Route;

/* Appends the areas of the piece's foes. */
void goals_add_foes(Goals *goals, const Battle *battle, const Piece *piece);
/* For the member in `slot`. `goals` must outlive the route; end with route_free. */
void route_find(Route *route, const Scenario *scenario, const Battle *battle, const Piece *piece,
                int slot, const Goals *goals);
void route_free(Route *route);
/* The move points still to spend from a tile. With no way through, ROUTE_BLOCKED plus the steps
 * as the crow flies. */
int route_remaining(const Route *route, Tile tile);
/* The stop of `reach` with the least remaining; of equals, a harmless one, then the nearest. */
Tile route_best_stop(const Route *route, const Reach *reach);

/* Above the cost of any way through the largest map. */
enum { ROUTE_BLOCKED = GRID_SIZE_MAX * GRID_SIZE_MAX * STEP_COST_MAX };
