/* Paints overlays onto terrain. Each has a shape as well as a colour, so that it reads in grey.
 * Fills go under the props, and borders and glyphs over them. */
#pragma once

#include "paint/patch.h"

/* In the order in which they are painted. */
typedef enum OverlayKind {
    OVERLAY_GOAL,      /* gold, with flags */
    OVERLAY_START,     /* pale frames: where squads may be placed */
    OVERLAY_FOE_MOVE,  /* red: a foe's reach */
    OVERLAY_MOVE,      /* blue: the chosen squad's reach */
    OVERLAY_PREVIEW,   /* green, with a dashed border: the reach that a reserve would have */
    OVERLAY_DANGER,    /* violet hatching: the enemy could hit here */
    OVERLAY_TRAIL,     /* embers: a boss's trail */
    OVERLAY_SHOCKWAVE, /* rings */
    OVERLAY_BLOW,      /* stripes and warning signs */
    OVERLAY_FRINGE,    /* red cells with swords; not shown inside any of the three reaches */
    OVERLAY_TARGET,    /* a red cell under a piece that can be hit, or in a move's area */
    OVERLAY_HELP,      /* a green cell under a friend or fixture that can be chosen */
    OVERLAY_KIND_COUNT,
} OverlayKind;

/* A tile's marks: a bit for each kind, then the sides by which the path leaves it. */
typedef uint32_t TileMarks;

enum {
    MARKS_PATH_SHIFT = 16, /* plus a direction: east, south, west, north */
    MARKS_PATH_END = 1 << 20,
    MARKS_NO_GLYPH = 1 << 21,
};

typedef struct MarkGrid {
    TileMarks *tiles; /* row by row */
    int width;
    int height;
} MarkGrid;

/* Caches the overlays' pictures, for one tile size at a time. */
typedef struct Marker Marker;

Marker *marker_create(void);
void marker_destroy(Marker *marker);
/* `cover` is what terrain_paint filled in. The patch must be opaque. */
void marker_paint(Marker *marker, Patch *patch, const uint8_t *cover, const MarkGrid *marks);
/* A hash of the marks that show in the patch, or 0 if there are none. */
uint64_t marks_fingerprint(const Patch *patch, const MarkGrid *marks);
