/* Joins a map's grid to the looks of its terrain. */
#pragma once

#include "view/map/map_view.h"

/* It borrows the grid's cells. */
Land land_of(const Art *art, const MapSource *source);
/* Changes with the setting, and with how any value of a tile looks. */
uint64_t land_identity(const Land *land);
/* Changes with that, and with any tile. */
uint64_t land_fingerprint(const Land *land);
/* A tile's colour on a minimap. */
Pixel land_colour(const Land *land, int x, int y);
