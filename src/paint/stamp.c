#include "paint/stamp.h"

#include "base/kinds.h"
#include "paint/finish.h"
#include "paint/noise.h"

#define PATH_GOLD 0xffffe27aU

typedef enum FillPattern {
    FILL_NONE,
    FILL_CELL,
    FILL_HATCH,
    FILL_CLOSE_HATCH,
    FILL_CROSS_HATCH,
    FILL_STRIPES,
    FILL_WAVES,
    FILL_DOTS,
    FILL_SPARKS,
    FILL_CHEQUERS,
} FillPattern;

/* A thin line on a wide one, one light and one dark, so that it shows on any ground. */
typedef struct Border {
    Pixel under;
    Pixel over;
    float inset;
    float width;
    bool dashed;
} Border;

typedef struct Style {
    FillPattern pattern;
    Pixel colour;
    Pixel rim; /* of the pattern's shapes */
    Border border;
    Border frame;
} Style;

static const Style styles[] = {
    [OVERLAY_GOAL] = {FILL_CHEQUERS, 0x70ffe890, 0x507a4a10,
                      .border = {0xff7a4a10, 0xffffe27a, 3, 5, false}},
    [OVERLAY_TRAIL] = {FILL_WAVES, 0xe0ff5a2c, 0xa0601818,
                       .border = {INK, 0xffff6a3a, 3, 5, false}},
    [OVERLAY_SHOCKWAVE] = {FILL_WAVES, 0xd0fff0b0, 0x90c86410,
                           .border = {INK, 0xfffff0b0, 3, 5, true}},
    [OVERLAY_HARMLESS_BLOW] = {FILL_DOTS, 0xe0f4e8ff, 0xd04a2078,
                               .border = {0xfff4e8ff, 0xff5c3488, 3, 5, true}},
    [OVERLAY_BLOW] = {FILL_STRIPES, 0x88ff9a40, 0x90e0600c,
                      .border = {INK, 0xffffa23a, 3, 5.6F, true}},
    [OVERLAY_START] = {FILL_CELL, 0x80e4f2ff, 0, .frame = {0xff2450b0, 0xffe8f6ff, 5, 4, true}},
    [OVERLAY_FOE_MOVE] = {FILL_CELL, 0x98ffc8c0, 0xd8fff0ec,
                          .border = {0xff9a2038, 0xffffe8e0, 0, 5, true}},
    [OVERLAY_MOVE] = {FILL_CELL, 0xb0a8ccff, 0xe0f4faff,
                      .border = {0xff1f48b8, 0xfff4faff, 0, 5, false}},
    [OVERLAY_PREVIEW] = {FILL_CELL, 0xa0c8fcec, 0xe0f4fffc,
                         .border = {0xff0c5a60, 0xffe8fff8, 0, 5, true}},
    [OVERLAY_DANGER] = {FILL_HATCH, 0xb0481078, 0x58f8e8ff,
                        .border = {0xe04a1670, 0xffd090f8, 3, 3.6F, false}},
    [OVERLAY_HEAVY_DANGER] = {FILL_CLOSE_HATCH, 0xb0481078, .rim = 0x58f8e8ff},
    [OVERLAY_DEADLY_DANGER] = {FILL_CROSS_HATCH, 0xb0780828, 0x58ffe8ec,
                               .border = {0xf0600820, 0xffffc8cc, 3, 4.4F, false}},
    [OVERLAY_RANGE] = {.border = {0xff500818, 0xffff8a7c, 1, 6.4F, false}},
    [OVERLAY_SHAPE] = {FILL_SPARKS, 0xf0ffe27a, 0xc07a4a10,
                       .border = {INK, 0xffffd05a, 2, 6.4F, false}},
    [OVERLAY_AIM] = {.frame = {0xff3a2004, 0xffffe8a0, 5, 6.4F, true}},
    [OVERLAY_TARGET] = {.frame = {0xff700c24, 0xffffe0e4, 3, 5.2F, false}},
    [OVERLAY_HELP] = {.frame = {0xff0c4420, 0xffd8ffc8, 3, 5.2F, false}},
};
KIND_CHECK(styles, OVERLAY_KIND_COUNT);

static const float CELL_GAP = 3;
static const float CELL_RADIUS = 7;

/* The point of the tile, in units, under the centre of a pixel. */
static Spot units_at(int x, int y, int tile) {
    return (Spot){((float)x + 0.5F) * TILE_UNITS / (float)tile,
                  ((float)y + 0.5F) * TILE_UNITS / (float)tile};
}

static float cell_depth(Spot at, float inset) {
    const float half = TILE_UNITS / 2.0F;
    return shape_corner_depth(half - inset - fabsf(at.x - half), half - inset - fabsf(at.y - half),
                              CELL_RADIUS);
}

/* How far `value` is from the nearest multiple of `period`. */
static float distance_to_multiple(float value, float period) {
    return fabsf(value - period * (float)floor_to_int(value / period + 0.5F));
}

/* How far a point is inside the pattern's shapes, in units. */
static float pattern_depth(FillPattern pattern, Spot at) {
    const float diagonal = 0.707F;
    const float line = 0.9F;
    switch (pattern) {
    case FILL_NONE:
        break;
    case FILL_CELL:
        return cell_depth(at, CELL_GAP);
    case FILL_HATCH:
        return line - distance_to_multiple(at.x - at.y, 32) * diagonal;
    case FILL_CLOSE_HATCH:
        return line - distance_to_multiple(at.x - at.y, 64.0F / 5) * diagonal;
    case FILL_CROSS_HATCH:
        return line - diagonal * fminf(distance_to_multiple(at.x - at.y, 64.0F / 3),
                                       distance_to_multiple(at.x + at.y, 64.0F / 3));
    case FILL_STRIPES:
        return 3.2F - distance_to_multiple(at.x + at.y, 64.0F / 3) * diagonal;
    case FILL_WAVES:
        return 1.8F - distance_to_multiple(at.y + distance_to_multiple(at.x, 16) * 0.7F, 16);
    case FILL_DOTS:
        return 3.6F - diagonal * hypotf(distance_to_multiple(at.x - at.y, 32),
                                        distance_to_multiple(at.x + at.y + 16, 32));
    case FILL_SPARKS:
        return (4 - distance_to_multiple(at.x - 16, 32) - distance_to_multiple(at.y - 16, 32)) *
               diagonal;
    case FILL_CHEQUERS: {
        float across = 8 - distance_to_multiple(at.x - 8, 32);
        float down = 8 - distance_to_multiple(at.y - 8, 32);
        return copysignf(fminf(fabsf(across), fabsf(down)), across * down);
    }
    }
    return -TILE_UNITS;
}

Image stamp_fill(OverlayKind kind, int tile) {
    const Style *style = &styles[kind];
    if (style->pattern == FILL_NONE) {
        return (Image){0};
    }
    /* A cell's rim lies inside it, and keeps a reach from looking like a lake. */
    const float rim_width = 1.2F;
    float inward = style->pattern == FILL_CELL ? rim_width : 0;
    float scale = (float)tile / TILE_UNITS;
    Image image = image_make(tile, tile);
    for (int y = 0; y < tile; y++) {
        for (int x = 0; x < tile; x++) {
            float depth = pattern_depth(style->pattern, units_at(x, y, tile)) - inward;
            float inside = shape_coverage(depth * scale);
            float on_rim = shape_coverage((depth + rim_width) * scale) - inside;
            image_row(&image, y)[x] =
                shape_blend(shape_blend(0, style->rim, on_rim), style->colour, inside);
        }
    }
    return image;
}

/* Props look muddy under a cell's tint, but a pattern must show even in a wood. */
int stamp_hiding(OverlayKind kind) {
    return styles[kind].pattern == FILL_CELL ? 9 : 2;
}

/* `off` is the distance from the middle of the line, in units. */
static Pixel border_pixel(const Border *border, Spot at, float off, float scale) {
    /* Lines keep some weight when the map is zoomed out. */
    float width = border->width * fmaxf(scale, 0.55F);
    float distance = fabsf(off) * scale;
    if (distance > width) {
        return 0;
    }
    Pixel pixel = shape_blend(0, border->under, shape_coverage(width / 2 - distance));
    float depth = width / 4 - distance;
    if (border->dashed) {
        depth = fminf(depth, (5 - distance_to_multiple(at.x + at.y, 16)) * scale);
    }
    return shape_blend(pixel, border->over, shape_coverage(depth));
}

Image stamp_frame(OverlayKind kind, int tile) {
    const Border *frame = &styles[kind].frame;
    if (!frame->under) {
        return (Image){0};
    }
    Image image = image_make(tile, tile);
    for (int y = 0; y < tile; y++) {
        for (int x = 0; x < tile; x++) {
            Spot at = units_at(x, y, tile);
            image_row(&image, y)[x] =
                border_pixel(frame, at, cell_depth(at, frame->inset), (float)tile / TILE_UNITS);
        }
    }
    return image;
}

/* How far a point is inside one of four rounded tiles. `at` is measured from where they meet. */
static float quarter_depth(Spot at, int quarter, float inset) {
    const float radius = 9;
    return shape_corner_depth((quarter & 1 ? at.x : -at.x) - inset,
                              (quarter & 2 ? at.y : -at.y) - inset, radius);
}

static float region_depth(Spot at, int corner, float inset) {
    enum { TOP = 3, BOTTOM = 12, LEFT = 5, RIGHT = 10, ALL = 15 };
    if (corner == TOP || corner == BOTTOM) {
        return (corner == TOP ? -at.y : at.y) - inset;
    }
    if (corner == LEFT || corner == RIGHT) {
        return (corner == LEFT ? -at.x : at.x) - inset;
    }
    float depth = -TILE_UNITS;
    for (int quarter = 0; quarter < 4; quarter++) {
        if ((corner ^ ALL) == 1 << quarter) {
            return -quarter_depth(at, quarter, -inset);
        }
        if (corner >> quarter & 1) {
            depth = fmaxf(depth, quarter_depth(at, quarter, inset));
        }
    }
    return depth;
}

Image stamp_border(OverlayKind kind, int tile, int corner) {
    const Border *border = &styles[kind].border;
    if (!border->under) {
        return (Image){0};
    }
    Image image = image_make(tile, tile);
    int half = tile / 2;
    for (int y = 0; y < tile; y++) {
        for (int x = 0; x < tile; x++) {
            Spot at = units_at(x - half, y - half, tile);
            image_row(&image, y)[x] = border_pixel(
                border, at, region_depth(at, corner, border->inset), (float)tile / TILE_UNITS);
        }
    }
    return image;
}

/* The path is drawn in units from the middle of the tile. */

enum { PATH_POINTS_MAX = 12 };

static Spot from_middle(const Image *image, float x, float y) {
    float scale = (float)image->width / TILE_UNITS;
    return (Spot){(x + TILE_UNITS / 2.0F) * scale, (y + TILE_UNITS / 2.0F) * scale};
}

static float in_pixels(const Image *image, float units) {
    return units * (float)image->width / TILE_UNITS;
}

static void polygon(Image *image, const Spot *points, int count, float grow, Pixel colour) {
    Spot placed[PATH_POINTS_MAX];
    for (int i = 0; i < count; i++) {
        placed[i] = from_middle(image, points[i].x, points[i].y);
    }
    shape_polygon(image, placed, count, in_pixels(image, grow), colour);
}

/* The path's points across a tile, with a curve if it turns. Both ends overshoot the tile. */
static int trace_path(Spot from, Spot to, Spot points[PATH_POINTS_MAX]) {
    enum { BEND_POINTS = 7 };
    const float beyond = 48;
    const float bend = 16;
    int count = 0;
    points[count++] = (Spot){from.x * beyond, from.y * beyond};
    for (int i = 0; i < BEND_POINTS; i++) {
        float share = (float)i / (BEND_POINTS - 1);
        float left = (1 - share) * (1 - share) * bend;
        float right = share * share * bend;
        points[count++] = (Spot){from.x * left + to.x * right, from.y * left + to.y * right};
    }
    points[count++] = (Spot){to.x * beyond, to.y * beyond};
    return count;
}

static void paint_path_layer(Image *image, int sides, float grow, float sink, Pixel colour) {
    static const Spot directions[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const float width = 7;
    Spot ends[2] = {{0, 0}, {0, 0}};
    for (int direction = 0, found = 0; direction < 4 && found < 2; direction++) {
        if (sides >> direction & 1) {
            ends[found++] = directions[direction];
        }
    }
    Spot points[PATH_POINTS_MAX];
    int count = trace_path(ends[0], ends[1], points);
    for (int i = 0; i < count; i++) {
        points[i] = from_middle(image, points[i].x, points[i].y + sink);
    }
    shape_stroke(image, points, count, in_pixels(image, width + 2 * grow), colour);
    if (sides & MARKS_PATH_END >> MARKS_PATH_SHIFT) {
        Spot back = ends[0];
        const Spot head[] = {{-back.x * 14, -back.y * 14 + sink},
                             {back.x * 8 + back.y * 13, back.y * 8 + back.x * 13 + sink},
                             {back.x * 8 - back.y * 13, back.y * 8 - back.x * 13 + sink}};
        polygon(image, head, COUNT_OF(head), grow + 0.5F, colour);
    }
}

Image stamp_path(int tile, int sides) {
    const float outline = 2.5F;
    Image shadow = image_make(tile, tile);
    paint_path_layer(&shadow, sides, outline, 3.5F, INK);
    Image image = image_make(tile, tile);
    image_draw(&image, &shadow, 0, 0, 70);
    image_free(&shadow);
    paint_path_layer(&image, sides, outline, 0, INK);
    paint_path_layer(&image, sides, 0, 0, PATH_GOLD);
    return image;
}
