/* The flat part of the terrain, blended from tile to tile with no tile art.
 *
 * For each material, whether the four nearest tile centres have it is interpolated at a point that
 * noise has moved. Less a threshold, that is close to the depth inside the material's edge, from
 * which a layer cuts its bands. The depth is worked out on a coarse lattice and interpolated. */
#pragma once

#include "paint/patch.h"

/* How many tiles away a material can change the ground. */
enum { GROUND_REACH = 2 };

/* Covers the whole patch with opaque colour. */
void ground_paint(Patch *patch, const Land *land);
