/* A map's ground while it is being put together, in the symbols of the legend. */
#pragma once

#include "base/hash.h"
#include "board/scenario.h"
#include "generate/legend.h"

enum { SKETCH_WIDTH_MAX = 20, SKETCH_HEIGHT = 2 * CROSSING_ROWS - 1 };
enum { SKETCH_TILES_MAX = SKETCH_WIDTH_MAX * SKETCH_HEIGHT };
enum { SYMBOL_FREE = ' ', SYMBOL_OPEN = '.', SYMBOL_ROAD = '=' };

typedef struct Sketch {
    Area area;
    bool is_even; /* whatever is drawn is also drawn after a half turn */
    const Theme *theme;
    const char *name;
    Tile entry;    /* where the road comes onto the map */
    Area crossing; /* the columns between the entry and the site */
    char symbols[SKETCH_HEIGHT][SKETCH_WIDTH_MAX];
} Sketch;

/* Where a part goes, and which way round. */
typedef struct Fitting {
    Tile at; /* its top left tile, after any flips */
    bool flips_across;
    bool flips_down;
} Fitting;

/* All free. */
Sketch sketch_make(const Theme *theme, Area area, bool is_even);
/* 0 off the map. */
char sketch_at(const Sketch *sketch, Tile tile);
Tile sketch_turned(const Sketch *sketch, Tile tile);
/* Changes only a free tile, so what is drawn first stays. */
void sketch_draw(Sketch *sketch, Tile tile, char symbol);
void sketch_draw_part(Sketch *sketch, const Part *part, Fitting fitting, Random *random);
/* Swaps east and west. */
void sketch_flip(Sketch *sketch);

/* Gives the scenario its grid. */
void sketch_lay_ground(const Sketch *sketch, Scenario *scenario);
/* Gives the objective a beacon for each that is drawn. */
void sketch_add_beacons(const Sketch *sketch, Objective *objective);

Role sketch_role(const Sketch *sketch, Tile tile);
/* The smallest area that holds all the tiles with that role. */
Area sketch_find(const Sketch *sketch, Role role);
