/* Walls and bridges, which are drawn to fit the tiles around them. */
#pragma once

#include "paint/patch.h"

/* A bridge crosses the water the short way. Looks at most two tiles away. */
bool structure_bridge_runs_across(const Land *land, int x, int y);
void structure_paint_bridge(Patch *patch, const Land *land, int x, int y);
void structure_paint_wall_shadow(Patch *patch, const Land *land, int x, int y);
/* Rows must be painted from the top down. */
void structure_paint_wall(Patch *patch, const Land *land, int x, int y);
