/* Puts both sides on a small map whose ground is done. */
#pragma once

#include "generate/footing.h"
#include "generate/small.h"

/* Whether the goal is one tile, with a guard on it. */
static inline bool small_has_keeper(MapKind kind) {
    return kind == MAP_KIND_SEIZE || kind == MAP_KIND_PROTECT;
}

/* `marks` is the layout as it was drawn, before its marks became ground. False if a mark cannot be
 * reached, or there is no room. */
bool small_sides_place(Scenario *scenario, Footing *footing, const Sketch *marks,
                       const SmallRequest *request, Random *random);
/* The tile of the `nth` such symbol, counting round and round. There must be one. */
Tile small_mark(const Sketch *marks, const char *symbols, int nth);
