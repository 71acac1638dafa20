/* Walls and bridges, which are drawn to fit the tiles around them. */
#pragma once

#include "paint/patch.h"

/* Whether the bridge runs east to west. It takes the short way over, judging up to two tiles
 * away. */
bool structure_bridge_runs_across(const Land *land, int x, int y);
void structure_paint_bridge(Patch *patch, const Land *land, int x, int y);
void structure_paint_wall_shadow(Patch *patch, const Land *land, int x, int y);
/* Rows must be painted from the top down. */
void structure_paint_wall(Patch *patch, const Land *land, int x, int y);
