#include "paint/marking.h"

#include "base/hash.h"
#include "base/memory.h"
#include "paint/stamp.h"

/* Made when first needed; some stay empty. */
typedef struct MarkImage {
    Image image;
    bool made;
} MarkImage;

enum { STAMP_FILL = CORNER_CASES, STAMP_FRAME, STAMPS_PER_KIND };

struct Marker {
    int tile;
    MarkImage stamps[OVERLAY_KIND_COUNT][STAMPS_PER_KIND]; /* the borders come first */
    Image paths[PATH_CASES];
};

Marker *marker_create(void) {
    return memory_alloc(1, sizeof(Marker));
}

static void marker_clear(Marker *marker) {
    for (int kind = 0; kind < OVERLAY_KIND_COUNT; kind++) {
        for (int i = 0; i < STAMPS_PER_KIND; i++) {
            image_free(&marker->stamps[kind][i].image);
            marker->stamps[kind][i].made = false;
        }
    }
    for (int i = 0; i < PATH_CASES; i++) {
        image_free(&marker->paths[i]);
    }
}

void marker_destroy(Marker *marker) {
    if (marker) {
        marker_clear(marker);
        free(marker);
    }
}

static const Image *stamp_of(Marker *marker, OverlayKind kind, int which) {
    MarkImage *stamp = &marker->stamps[kind][which];
    if (!stamp->made) {
        stamp->made = true;
        stamp->image = which == STAMP_FILL    ? stamp_fill(kind, marker->tile)
                       : which == STAMP_FRAME ? stamp_frame(kind, marker->tile)
                                              : stamp_border(kind, marker->tile, which);
    }
    return &stamp->image;
}

static TileMarks marks_at(const MarkGrid *marks, int x, int y) {
    bool inside = x >= 0 && y >= 0 && x < marks->width && y < marks->height;
    return inside ? marks->tiles[y * marks->width + x] : 0;
}

/* Of the danger zone's grades only the highest is hatched, and none on a boss's stripes. */
static TileMarks patterned(TileMarks here) {
    for (int kind = OVERLAY_DANGER; kind <= OVERLAY_DEADLY_DANGER; kind++) {
        TileMarks higher = (2U << OVERLAY_DEADLY_DANGER) - (2U << kind);
        here &= here & (higher | 1U << OVERLAY_BLOW) ? ~(1U << kind) : ~0U;
    }
    return here;
}

/* How much of a fill shows: `strength` in 256, less `hiding` sixteenths of that under a prop. */
typedef struct Showing {
    int strength;
    int hiding;
} Showing;

static inline void lay_run(Pixel *restrict row, const Pixel *restrict fill,
                           const uint8_t *restrict cover, Showing showing, int count) {
    for (int x = 0; x < count; x++) {
        int open = (256 - (cover[x] * showing.hiding >> 4)) * showing.strength >> 8;
        row[x] = pixel_mix(row[x], fill[x], pixel_alpha(fill[x]) * open >> 8);
    }
}

static Showing showing_of(OverlayKind kind, TileMarks here) {
    enum { FAINT = 120 };
    bool faint = here & MARKS_FAINT && in_range((int)kind, OVERLAY_DANGER, OVERLAY_DEADLY_DANGER);
    return (Showing){faint ? FAINT : 256, stamp_hiding(kind)};
}

static void lay_fill(Patch *patch, const uint8_t *cover, const Image *fill, Showing showing,
                     int left, int top) {
    enum { RUN = 16 }; /* compilers vectorise a run of fixed length even at -O2 */
    Image *image = &patch->image;
    int end = min_int(left + fill->width, image->width);
    for (int y = max_int(top, 0); y < min_int(top + fill->height, image->height); y++) {
        const Pixel *from = image_row(fill, y - top);
        const uint8_t *covered = cover + y * image->width;
        Pixel *row = image_row(image, y);
        int x = max_int(left, 0);
        for (; x + RUN <= end; x += RUN) {
            lay_run(row + x, from + (x - left), covered + x, showing, RUN);
        }
        if (x < end) {
            lay_run(row + x, from + (x - left), covered + x, showing, end - x);
        }
    }
}

static void paint_fills(Marker *marker, Patch *patch, const uint8_t *cover, const MarkGrid *marks) {
    TileRange tiles = patch_tiles(patch, 0);
    for (int y = tiles.top; y <= tiles.bottom; y++) {
        for (int x = tiles.left; x <= tiles.right; x++) {
            TileMarks here = patterned(marks_at(marks, x, y));
            for (int kind = 0; kind < OVERLAY_KIND_COUNT; kind++) {
                if (here >> kind & 1) {
                    lay_fill(patch, cover, stamp_of(marker, kind, STAMP_FILL),
                             showing_of(kind, here), x * patch->tile - patch->x,
                             y * patch->tile - patch->y);
                }
            }
        }
    }
}

static void paint_borders(Marker *marker, Patch *patch, const MarkGrid *marks, OverlayKind kind) {
    TileRange tiles = patch_tiles(patch, 0);
    for (int y = tiles.top; y <= tiles.bottom + 1; y++) {
        for (int x = tiles.left; x <= tiles.right + 1; x++) {
            int corner = 0;
            for (int quarter = 0; quarter < 4; quarter++) {
                TileMarks there = marks_at(marks, x - 1 + quarter % 2, y - 1 + quarter / 2);
                corner |= (int)(there >> kind & 1) << quarter;
            }
            if (corner != 0 && corner != CORNER_CASES - 1) {
                image_draw(&patch->image, stamp_of(marker, kind, corner),
                           x * patch->tile - patch->tile / 2 - patch->x,
                           y * patch->tile - patch->tile / 2 - patch->y, 255);
            }
        }
    }
}

static void paint_signs(Marker *marker, Image *image, TileMarks here, int left, int top) {
    for (int kind = 0; kind < OVERLAY_KIND_COUNT; kind++) {
        if (here >> kind & 1) {
            image_draw(image, stamp_of(marker, kind, STAMP_FRAME), left, top, 255);
        }
    }
    int sides = (int)(here >> MARKS_PATH_SHIFT) % PATH_CASES;
    if (sides) {
        if (!marker->paths[sides].pixels) {
            marker->paths[sides] = stamp_path(marker->tile, sides);
        }
        image_draw(image, &marker->paths[sides], left, top, 255);
    }
}

void marker_paint(Marker *marker, Patch *patch, const uint8_t *cover, const MarkGrid *marks) {
    if (marker->tile != patch->tile) {
        marker_clear(marker);
        marker->tile = patch->tile;
    }
    paint_fills(marker, patch, cover, marks);
    /* Where borders meet, a boss's shows over a reach's, and that over the danger zone's. */
    for (int kind = OVERLAY_KIND_COUNT - 1; kind >= 0; kind--) {
        paint_borders(marker, patch, marks, kind);
    }
    TileRange tiles = patch_tiles(patch, 0);
    for (int y = tiles.top; y <= tiles.bottom; y++) {
        for (int x = tiles.left; x <= tiles.right; x++) {
            paint_signs(marker, &patch->image, marks_at(marks, x, y), x * patch->tile - patch->x,
                        y * patch->tile - patch->y);
        }
    }
}

uint64_t marks_fingerprint(const Patch *patch, const MarkGrid *marks) {
    enum { KINDS = (1 << OVERLAY_KIND_COUNT) - 1 };
    uint64_t hash = 1;
    TileMarks any = 0;
    TileRange tiles = patch_tiles(patch, 1);
    for (int y = tiles.top; y <= tiles.bottom; y++) {
        for (int x = tiles.left; x <= tiles.right; x++) {
            /* Only a neighbouring tile's border reaches into the patch. */
            bool outside =
                x == tiles.left || x == tiles.right || y == tiles.top || y == tiles.bottom;
            TileMarks here = marks_at(marks, x, y) & (outside ? KINDS : ~0U);
            any |= here;
            hash = hash_mix(hash, here);
        }
    }
    return any ? hash | 1 : 0;
}
