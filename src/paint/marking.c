#include "paint/marking.h"

#include "base/hash.h"
#include "base/memory.h"
#include "paint/stamp.h"

/* Made when first needed; some stay empty. */
typedef struct MarkImage {
    Image image;
    bool made;
} MarkImage;

enum { STAMP_FILL = CORNER_CASES, STAMP_FRAME, STAMP_GLYPH, STAMPS_PER_KIND };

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
                       : which == STAMP_GLYPH ? stamp_glyph(kind, marker->tile)
                                              : stamp_border(kind, marker->tile, which);
    }
    return &stamp->image;
}

static TileMarks marks_at(const MarkGrid *marks, int x, int y) {
    enum { REACHES = 1 << OVERLAY_MOVE | 1 << OVERLAY_FOE_MOVE | 1 << OVERLAY_PREVIEW };
    if (x < 0 || y < 0 || x >= marks->width || y >= marks->height) {
        return 0;
    }
    TileMarks found = marks->tiles[y * marks->width + x];
    return found & (REACHES | 1 << OVERLAY_TARGET) ? found & ~(1U << OVERLAY_FRINGE) : found;
}

/* The fill is much weaker over props, which look muddy when tinted. */
static inline void lay_run(Pixel *restrict row, const Pixel *restrict fill,
                           const uint8_t *restrict cover, int count) {
    for (int x = 0; x < count; x++) {
        int open = 256 - cover[x] * 13 / 16;
        row[x] = pixel_mix(row[x], fill[x], pixel_alpha(fill[x]) * open >> 8);
    }
}

static void lay_fill(Patch *patch, const uint8_t *cover, const Image *fill, int left, int top) {
    enum { RUN = 16 }; /* compilers vectorise a run of fixed length even at -O2 */
    Image *image = &patch->image;
    int end = min_int(left + fill->width, image->width);
    for (int y = max_int(top, 0); y < min_int(top + fill->height, image->height); y++) {
        const Pixel *from = image_row(fill, y - top);
        const uint8_t *covered = cover + y * image->width;
        Pixel *row = image_row(image, y);
        int x = max_int(left, 0);
        for (; x + RUN <= end; x += RUN) {
            lay_run(row + x, from + (x - left), covered + x, RUN);
        }
        if (x < end) {
            lay_run(row + x, from + (x - left), covered + x, end - x);
        }
    }
}

static void paint_fills(Marker *marker, Patch *patch, const uint8_t *cover, const MarkGrid *marks) {
    TileRange tiles = patch_tiles(patch, 0);
    for (int y = tiles.top; y <= tiles.bottom; y++) {
        for (int x = tiles.left; x <= tiles.right; x++) {
            TileMarks here = marks_at(marks, x, y);
            for (int kind = 0; kind < OVERLAY_KIND_COUNT; kind++) {
                if (here >> kind & 1) {
                    lay_fill(patch, cover, stamp_of(marker, kind, STAMP_FILL),
                             x * patch->tile - patch->x, y * patch->tile - patch->y);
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

/* A tile has room for one glyph: a boss's warning before any other, or else the topmost kind's. */
static const Image *glyph_of(Marker *marker, TileMarks here) {
    if (here >> OVERLAY_BLOW & 1) {
        return stamp_of(marker, OVERLAY_BLOW, STAMP_GLYPH);
    }
    for (int kind = OVERLAY_KIND_COUNT - 1; kind >= 0; kind--) {
        if (here >> kind & 1 && stamp_of(marker, kind, STAMP_GLYPH)->pixels) {
            return stamp_of(marker, kind, STAMP_GLYPH);
        }
    }
    return NULL;
}

static void paint_signs(Marker *marker, Image *image, TileMarks here, int left, int top) {
    for (int kind = 0; kind < OVERLAY_KIND_COUNT; kind++) {
        if (here >> kind & 1) {
            image_draw(image, stamp_of(marker, kind, STAMP_FRAME), left, top, 255);
        }
    }
    const Image *glyph = here & MARKS_NO_GLYPH ? NULL : glyph_of(marker, here);
    int sides = (int)(here >> MARKS_PATH_SHIFT) % PATH_CASES;
    if (sides) {
        if (!marker->paths[sides].pixels) {
            marker->paths[sides] = stamp_path(marker->tile, sides);
        }
        image_draw(image, &marker->paths[sides], left, top, 255);
    } else if (glyph) {
        image_draw(image, glyph, left, top, 255);
    }
}

void marker_paint(Marker *marker, Patch *patch, const uint8_t *cover, const MarkGrid *marks) {
    if (marker->tile != patch->tile) {
        marker_clear(marker);
        marker->tile = patch->tile;
    }
    paint_fills(marker, patch, cover, marks);
    for (int kind = 0; kind < OVERLAY_KIND_COUNT; kind++) {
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
