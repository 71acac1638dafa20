/* The drawn parts that maps are put together from, and the themes that dress them.
 *
 * A drawing is rows of the symbols in legend.c. Three more leave the choice open: a space is left
 * for whatever comes later, `t` is a tree or a space, and `*` is something that burns. */
#pragma once

#include "generate/generate.h"

enum { DRAWN_ROWS_MAX = 7, CROSSING_ROWS = 6, CROSSING_WIDTH = 7, SITE_WIDTH = 7 };

/* Rows of one length; those not used are null. */
typedef struct Part {
    const char *rows[DRAWN_ROWS_MAX];
} Part;

/* The northern half of the middle of a map, down to the middle row. The southern half is a turned
 * crossing with the same last row. The road runs along that row. One that is wider than
 * CROSSING_WIDTH fits only an even map. */
typedef struct Crossing {
    const char *name;
    const char *fiery_name; /* where its streams are lava */
    Part part;
} Crossing;

/* Where the road ends on an uneven map. It comes in by the `=` or `D` on the west side. */
typedef struct Site {
    const char *name;
    unsigned kinds; /* a bit for each MapKind that it suits */
    Part part;
} Site;

typedef enum Country {
    COUNTRY_FARM,
    COUNTRY_WOOD,
    COUNTRY_HILL,
    COUNTRY_WET,
    COUNTRY_RUIN,
    COUNTRY_BURNT
} Country;
#define COUNTRY_COUNT (COUNTRY_BURNT + 1)

/* Something small for the open ground. */
typedef struct Landmark {
    Country country;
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

extern const Crossing crossings[];
extern const int crossing_count;
extern const Site sites[];
extern const int site_count;
extern const Landmark landmarks[];
extern const int landmark_count;
extern const Theme themes[];
extern const int theme_count;

int part_width(const Part *part);
int part_height(const Part *part);
