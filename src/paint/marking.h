/* Paints overlays onto terrain. Only a reach is filled; the others are lines and patterns, so that
 * they can share a tile with it. Each has a shape as well as a colour, so that it reads in grey. */
#pragma once

#include "paint/patch.h"

/* In the order in which they are painted. */
typedef enum OverlayKind {
    OVERLAY_GOAL,          /* gold chequers */
    OVERLAY_TRAIL,         /* red zigzags: a boss's trail */
    OVERLAY_SHOCKWAVE,     /* pale zigzags */
    OVERLAY_HARMLESS_BLOW, /* dots: a boss's state that does no damage */
    OVERLAY_BLOW,          /* orange stripes */
    OVERLAY_START,         /* cells with dashed frames: where squads may be placed */
    OVERLAY_FOE_MOVE,      /* rose cells: a foe's reach */
    OVERLAY_MOVE,          /* pale blue cells: the chosen squad's reach */
    OVERLAY_PREVIEW,       /* mint cells in a dashed border: the reach that a reserve would have */
    /* Violet hatching, in three grades. A tile of a higher grade also has OVERLAY_DANGER. */
    OVERLAY_DANGER,
    OVERLAY_HEAVY_DANGER,
    OVERLAY_DEADLY_DANGER,
    OVERLAY_RANGE, /* a red outline: all that a move, or a foe, could hit */
    OVERLAY_SHAPE, /* gold sparks in a gold outline: what a tercet, an area or an entrance covers */
    OVERLAY_AIM,   /* a dashed gold frame: ground that the move can be aimed at */
    OVERLAY_TARGET, /* a red frame around what can be hit */
    OVERLAY_HELP,   /* a green frame around a friend or fixture that can be chosen */
    OVERLAY_KIND_COUNT,
} OverlayKind;

/* A tile's marks: a bit for each kind, then the sides by which the path leaves it. */
typedef uint32_t TileMarks;

enum {
    MARKS_PATH_SHIFT = 24, /* plus a direction: east, south, west, north */
    MARKS_PATH_END = 1 << (MARKS_PATH_SHIFT + 4),
    MARKS_FAINT = MARKS_PATH_END << 1, /* its hatching is weaker */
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
