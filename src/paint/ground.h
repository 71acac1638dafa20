/* Paints the flat part of the terrain, blended from tile to tile with no tile art.
 *
 * For each material, the four nearest tiles count as 1 if they have it and 0 if not, and these are
 * interpolated at a point displaced by noise. The result minus a threshold approximates the
 * distance inside the material's edge, called the depth, which selects a layer's colour band. For
 * speed, the depth is computed on a coarse lattice and interpolated between its points. */
#pragma once

#include "paint/patch.h"

/* How many tiles away a material can change the ground. */
enum { GROUND_REACH = 2 };

/* Covers the whole patch with opaque colour. */
void ground_paint(Patch *patch, const Land *land);
