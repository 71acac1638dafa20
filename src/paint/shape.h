/* Anti-aliased shapes, drawn over what an image holds. Coordinates are in pixels, and a pixel's
 * centre is at one half. The alpha of a colour is respected. */
#pragma once

#include <math.h>

#include "paint/image.h"

typedef struct Spot {
    float x;
    float y;
} Spot;

void shape_circle(Image *image, Spot centre, float radius, Pixel colour);
/* The line is centred on `radius`. */
void shape_ring(Image *image, Spot centre, float radius, float width, Pixel colour);
void shape_ellipse(Image *image, Spot centre, float radius_x, float radius_y, Pixel colour);
/* An ellipse that fades from its centre to nothing at its rim. */
void shape_glow(Image *image, Spot centre, float radius_x, float radius_y, Pixel colour);
void shape_box(Image *image, Spot corner, float width, float height, float radius, Pixel colour);
/* With round ends. */
void shape_line(Image *image, Spot from, Spot to, float width, Pixel colour);
/* One stroke through all the points, with round joins. */
void shape_stroke(Image *image, const Spot *points, int count, float width, Pixel colour);
/* `grow` moves the edge outward by that much and rounds the corners: an outline is the same
 * polygon drawn first, grown. */
void shape_polygon(Image *image, const Spot *points, int count, float grow, Pixel colour);

static inline float clamp_float(float value, float low, float high) {
    float raised = value < low ? low : value;
    return raised > high ? high : raised;
}

static inline float mix_float(float from, float to, float share) {
    return from + (to - from) * share;
}

/* How much of a pixel is covered, 0 to 1, when its centre is `depth` pixels inside an edge. */
static inline float shape_coverage(float depth) {
    return clamp_float(depth + 0.5F, 0, 1);
}

/* How far a point is inside a rounded corner, given its distances `x` and `y` from the two
 * sides. */
static inline float shape_corner_depth(float x, float y, float radius) {
    if (x >= radius || y >= radius) {
        return x < y ? x : y;
    }
    return radius - sqrtf((radius - x) * (radius - x) + (radius - y) * (radius - y));
}

/* Lays `colour` over a pixel, of which it covers the share `coverage`. */
static inline Pixel shape_blend(Pixel below, Pixel colour, float coverage) {
    return pixel_over(below, colour, (int)((float)pixel_alpha(colour) * coverage + 0.5F));
}
