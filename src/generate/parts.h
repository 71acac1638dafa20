/* The drawn parts that maps are put together from, and the themes that dress them. They are data,
 * which content/scenario/parts_read.h reads and checks, and are immutable from then on.
 *
 * A drawing is rows of the symbols in legend.c. Those in OPEN_SYMBOLS leave the choice open: a
 * space is left for whatever comes later, `t` is a tree or a space, `*` is something that burns,
 * and `?` is any small feature. */
#pragma once

#include "base/arena.h"

#define OPEN_SYMBOLS " t*?"

enum {
    DRAWN_ROWS_MAX = 11,
    MAP_PARTS_MAX = 256, /* of each sort */
    CROSSING_ROWS = 6,
    CROSSING_WIDTH = 7,
    SITE_WIDTH = 7,
};

typedef struct Part {
    const char *rows[DRAWN_ROWS_MAX];
    int width;
    int height;
} Part;

/* The northern half of the middle of a map, down to the middle row. The southern half is a turned
 * crossing with the same last row. The road runs along that row. One that is wider than
 * CROSSING_WIDTH fits only an even map. */
typedef struct Crossing {
    const char *id;
    const char *name;
    const char *fiery_name; /* where its streams are lava */
    Part part;
} Crossing;

/* As a site, it is where the road ends on an uneven map, and the road comes in by the `=` or `D` on
 * its west side. As a layout, it is the whole of a small map. */
typedef struct Site {
    const char *id;
    const char *name;
    unsigned kinds; /* a bit for each MapKind that it suits */
    Part part;
} Site;

/* Farm, wood and so on. A theme gives each a weight. */
enum { COUNTRY_COUNT = 6 };

/* Something small for the open ground. */
typedef struct Landmark {
    int country;
    char beside; /* a symbol that it must touch, or 0 */
    Part part;
} Landmark;

/* In its strings a repeated symbol is likelier. */
typedef struct Theme {
    const char *setting;
    const char *element; /* of the boss that is at home here */
    const char *swaps;   /* pairs of a drawn symbol and the one that it stands for here */
    const char *fuels;   /* what `*` may be */
    const char *corners; /* what may fill a corner of the map: `T`, `M` or `~` */
    int weights[COUNTRY_COUNT];
    bool is_fiery;
} Theme;

typedef struct MapParts {
    const Crossing *crossings;
    int crossing_count;
    const Site *sites;
    int site_count;
    const Site *layouts;
    int layout_count;
    const Landmark *landmarks;
    int landmark_count;
    const Theme *themes;
    int theme_count;
    Arena arena;
} MapParts;

/* How many of its tiles are drawn with one of these symbols. */
int part_count(const Part *part, const char *symbols);
void map_parts_free(MapParts *parts);
