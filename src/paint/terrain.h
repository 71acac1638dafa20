/* Paints any rectangle of a map: the ground, what is strewn on it, and the props that stand on it.
 * The same tiles always give the same pixels, however the picture is cut into patches. */
#pragma once

#include "paint/patch.h"

/* Supplies a setting's drawing number `art`, `size` pixels square with its feet at 15/16 of its
 * height, or null if there is none. `tint` is blended over it. The image need only last until the
 * next call. */
typedef struct PropSource {
    const Image *(*find)(void *context, int art, int size, Pixel tint);
    void *context;
} PropSource;

/* Leaves the patch opaque. `cover`, if not null, has a byte for each pixel, and is set to how much
 * of it props hide. */
void terrain_paint(Patch *patch, const Land *land, PropSource props, uint8_t *cover);
/* Loads the props that the patch needs, which can take far longer than painting it. Stops once
 * clock_seconds passes `deadline`, and returns whether all were loaded. */
bool terrain_fetch_props(const Patch *patch, const Land *land, PropSource props, double deadline);
/* A hash of all the tiles that affect the patch's pixels. */
uint64_t terrain_fingerprint(const Patch *patch, const Land *land);
