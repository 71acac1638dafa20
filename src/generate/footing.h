/* Finds places for pieces on a sketched map, all within walking reach of each other. */
#pragma once

#include "generate/sketch.h"

typedef struct Footing {
    const Sketch *sketch;
    /* The tiles that every gait can walk to from the entry, with no lock to open. */
    bool is_reached[SKETCH_HEIGHT][SKETCH_WIDTH_MAX];
    bool is_taken[SKETCH_HEIGHT][SKETCH_WIDTH_MAX];
} Footing;

/* `scenario` has the sketch's grid. The result borrows the sketch. */
Footing footing_survey(const Sketch *sketch, const Scenario *scenario);
/* Whether every tile with a role can be reached, or used from beside it. */
bool footing_reaches_all(const Footing *footing);
/* Takes a tile of `bounds` near `wanted`, if possible in the open and beside no other that has been
 * taken. False if none is left. */
bool footing_take(Footing *footing, Area bounds, Tile wanted, Random *random, Tile *out);
