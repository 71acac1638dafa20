#include "paint/stamp.h"

#include "paint/finish.h"
#include "paint/noise.h"

#define PATH_GOLD 0xffffe27aU

typedef enum FillPattern { FILL_CELL, FILL_HATCH, FILL_STRIPES, FILL_WAVES } FillPattern;

typedef enum Glyph {
    GLYPH_NONE,
    GLYPH_SWORDS,
    GLYPH_WARNING,
    GLYPH_RINGS,
    GLYPH_FLAME,
    GLYPH_FLAG,
    GLYPH_PLUS,
} Glyph;

/* A thin line on a wide one, one light and one dark, so that it shows on any ground. */
typedef struct Border {
    Pixel under;
    Pixel over;
    float inset;
    bool dashed;
} Border;

typedef struct Style {
    Pixel wash;
    FillPattern pattern;
    Pixel pattern_colour;
    Border border;
    Border frame;
    Glyph glyph;
} Style;

static const Style styles[OVERLAY_KIND_COUNT] = {
    [OVERLAY_DANGER] = {0x48c060f0, FILL_HATCH, 0xa0602090,
                        .border = {0xff4a1670, 0xffeab8ff, 4, false}},
    [OVERLAY_GOAL] = {0x30ffd84a, FILL_CELL, 0x60fff0a0,
                      .border = {0xff7a4a10, 0xffffe27a, 3, false}, .glyph = GLYPH_FLAG},
    [OVERLAY_START] = {0, FILL_CELL, 0x60c8e4ff, .frame = {0xff2450b0, 0xffe8f6ff, 6, true}},
    [OVERLAY_FOE_MOVE] = {0x40ff4a4a, FILL_CELL, 0x9cff9488,
                          .border = {0xff9a2038, 0xffffe8e0, 0, true}},
    [OVERLAY_MOVE] = {0x403c7cff, FILL_CELL, 0x9c74b0ff,
                      .border = {0xff1f48b8, 0xffe8f6ff, 0, false}},
    [OVERLAY_PREVIEW] = {0x3010b8a8, FILL_CELL, 0x9088f4e0,
                         .border = {0xff0c5a60, 0xffe8fff8, 0, true}},
    [OVERLAY_TRAIL] = {0xa8e8402c, FILL_WAVES, 0x70601818, .border = {INK, 0xffff8a4a, 3, false},
                       .glyph = GLYPH_FLAME},
    [OVERLAY_SHOCKWAVE] = {0x98ffa438, FILL_WAVES, 0x80fff0b0, .border = {INK, 0xfffff0b0, 3, true},
                           .glyph = GLYPH_RINGS},
    [OVERLAY_BLOW] = {0x9eff7a1a, FILL_STRIPES, 0x58701c10, .border = {INK, 0xffffc22e, 3, true},
                      .glyph = GLYPH_WARNING},
    [OVERLAY_FRINGE] = {0, FILL_CELL, 0xa0ff5c80, .frame = {0xffb01c3c, 0, 4, false},
                        .glyph = GLYPH_SWORDS},
    [OVERLAY_TARGET] = {0, FILL_CELL, 0xb0ff3a5c, .frame = {0xff8a1030, 0xffffe0e4, 4, false}},
    [OVERLAY_HELP] = {0, FILL_CELL, 0x9870f090, .frame = {0xff146030, 0xffe8ffe0, 4, false},
                      .glyph = GLYPH_PLUS},
};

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

static float pattern_depth(FillPattern pattern, Spot at) {
    const float diagonal = 0.707F;
    switch (pattern) {
    case FILL_CELL:
        return cell_depth(at, CELL_GAP);
    case FILL_HATCH:
        return 1.1F - distance_to_multiple(at.x - at.y, 16) * diagonal;
    case FILL_STRIPES:
        return 2.8F - distance_to_multiple(at.x + at.y, 16) * diagonal;
    case FILL_WAVES:
        return 1.6F - distance_to_multiple(at.y + distance_to_multiple(at.x, 16) * 0.7F, 16);
    }
    return 0;
}

Image stamp_fill(OverlayKind kind, int tile) {
    const Style *style = &styles[kind];
    float scale = (float)tile / TILE_UNITS;
    float rim = style->frame.under ? 4.2F : 1.4F; /* a frame hides the outer part of it */
    Image image = image_make(tile, tile);
    for (int y = 0; y < tile; y++) {
        for (int x = 0; x < tile; x++) {
            float depth = pattern_depth(style->pattern, units_at(x, y, tile));
            Pixel colour = style->pattern_colour;
            if (style->pattern == FILL_CELL) {
                /* A lighter rim keeps the cells apart, and a reach from looking like a lake. */
                colour =
                    pixel_mix(colour, 0xffffff, (int)(shape_coverage((rim - depth) * scale) * 110));
            }
            image_row(&image, y)[x] =
                shape_blend(style->wash, colour, shape_coverage(depth * scale));
        }
    }
    return image;
}

/* `off` is the distance from the middle of the line, in units. */
static Pixel border_pixel(const Border *border, Spot at, float off, float width, float scale) {
    /* Lines keep some weight when the map is zoomed out. */
    float weight = fmaxf(scale, 0.55F);
    float distance = fabsf(off) * scale;
    if (distance > width * weight) {
        return 0;
    }
    Pixel pixel = shape_blend(0, border->under, shape_coverage(width / 2 * weight - distance));
    float depth = width * 0.25F * weight - distance;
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
                border_pixel(frame, at, cell_depth(at, frame->inset), frame->over ? 4.4F : 2.6F,
                             (float)tile / TILE_UNITS);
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
            image_row(&image, y)[x] =
                border_pixel(border, at, region_depth(at, corner, border->inset), 5.6F,
                             (float)tile / TILE_UNITS);
        }
    }
    return image;
}

/* Glyphs are drawn in units from the middle of the tile. */

enum { GLYPH_POINTS_MAX = 12 };

static Spot from_middle(const Image *image, float x, float y) {
    float scale = (float)image->width / TILE_UNITS;
    return (Spot){(x + TILE_UNITS / 2.0F) * scale, (y + TILE_UNITS / 2.0F) * scale};
}

static float in_pixels(const Image *image, float units) {
    return units * (float)image->width / TILE_UNITS;
}

static void line(Image *image, Spot from, Spot to, float width, Pixel colour) {
    shape_line(image, from_middle(image, from.x, from.y), from_middle(image, to.x, to.y),
               in_pixels(image, width), colour);
}

static void polygon(Image *image, const Spot *points, int count, float grow, Pixel colour) {
    Spot placed[GLYPH_POINTS_MAX];
    for (int i = 0; i < count; i++) {
        placed[i] = from_middle(image, points[i].x, points[i].y);
    }
    shape_polygon(image, placed, count, in_pixels(image, grow), colour);
}

static void paint_swords(Image *image) {
    for (int hand = -1; hand <= 1; hand += 2) {
        float side = (float)hand;
        const Spot blade[] = {{-9 * side, -9},
                              {-5 * side, -8.2F},
                              {5.5F * side, 2.5F},
                              {2.5F * side, 5.5F},
                              {-8.2F * side, -5}};
        polygon(image, blade, COUNT_OF(blade), 0, 0xffffffff);
        line(image, (Spot){1.5F * side, 7.5F}, (Spot){7.5F * side, 1.5F}, 2.2F, 0xffffffff);
        line(image, (Spot){4 * side, 4}, (Spot){8.5F * side, 8.5F}, 2.4F, 0xffffffff);
    }
}

static void paint_glyph(Image *image, Glyph glyph) {
    static const Spot triangle[] = {{0, -9}, {10, 8}, {-10, 8}};
    static const Spot flame[] = {{1, -11}, {4, -4}, {7, 0},   {7, 5},   {3, 9},
                                 {-3, 9},  {-7, 5}, {-6, -3}, {-3, -1}, {-2, -7}};
    static const Spot pennant[] = {{-5, -11}, {10, -5}, {-5, 1}};
    switch (glyph) {
    case GLYPH_NONE:
        break;
    case GLYPH_SWORDS:
        paint_swords(image);
        break;
    case GLYPH_WARNING:
        polygon(image, triangle, COUNT_OF(triangle), 1, 0xffffd23a);
        line(image, (Spot){0, -3}, (Spot){0, 2}, 2.6F, INK);
        line(image, (Spot){0, 6}, (Spot){0, 6}, 2.8F, INK);
        break;
    case GLYPH_RINGS:
        shape_ring(image, from_middle(image, 0, 0), in_pixels(image, 9), in_pixels(image, 2.6F),
                   0xfffff0b0);
        line(image, (Spot){0, 0}, (Spot){0, 0}, 6, 0xfffff0b0);
        break;
    case GLYPH_FLAME:
        polygon(image, flame, COUNT_OF(flame), 0.5F, 0xffffc850);
        break;
    case GLYPH_FLAG:
        polygon(image, pennant, COUNT_OF(pennant), 0.5F, 0xffffd23a);
        line(image, (Spot){-6, -11}, (Spot){-6, 11}, 2.6F, 0xfffff4dc);
        break;
    case GLYPH_PLUS:
        line(image, (Spot){-7, 0}, (Spot){7, 0}, 5, 0xffffffff);
        line(image, (Spot){0, -7}, (Spot){0, 7}, 5, 0xffffffff);
        break;
    }
}

Image stamp_glyph(OverlayKind kind, int tile) {
    Glyph glyph = styles[kind].glyph;
    if (glyph == GLYPH_NONE) {
        return (Image){0};
    }
    Image image = image_make(tile, tile);
    paint_glyph(&image, glyph);
    finish_outline(&image, fmaxf(in_pixels(&image, 1.8F), 1),
                   glyph == GLYPH_SWORDS ? 0xffa01838 : INK);
    /* There are dozens of swords at a time, and they must not drown the badges on real targets. */
    for (int i = 0; glyph == GLYPH_SWORDS && i < tile * tile; i++) {
        image.pixels[i] = pixel_with_alpha(image.pixels[i], pixel_alpha(image.pixels[i]) * 5 / 8);
    }
    return image;
}

/* The path's points across a tile, with a curve if it turns. Both ends overshoot the tile. */
static int trace_path(Spot from, Spot to, Spot points[GLYPH_POINTS_MAX]) {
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
    const float width = 9;
    Spot ends[2] = {{0, 0}, {0, 0}};
    for (int direction = 0, found = 0; direction < 4 && found < 2; direction++) {
        if (sides >> direction & 1) {
            ends[found++] = directions[direction];
        }
    }
    Spot points[GLYPH_POINTS_MAX];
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
