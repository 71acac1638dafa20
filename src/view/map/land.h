/* Joins a map's grid to the looks of its terrain. */
#pragma once

#include "view/map/map_view.h"

/* It borrows the grid's cells. */
Land land_of(const Art *art, const MapSource *source);
/* A hash of the setting, the map's size and the look of each terrain. */
uint64_t land_identity(const Land *land);
/* A hash of the same, and of every tile. */
uint64_t land_fingerprint(const Land *land);
/* A tile's colour on a minimap. */
Pixel land_colour(const Land *land, int x, int y);
