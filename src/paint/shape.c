#include "paint/shape.h"

#include <assert.h>

/* The pixels of an image that a shape can touch. */
typedef struct Bounds {
    int left, top, right, bottom;
} Bounds;

static Bounds bounds_around(const Image *image, Spot centre, float reach_x, float reach_y) {
    return (Bounds){max_int(0, (int)(centre.x - reach_x) - 1),
                    max_int(0, (int)(centre.y - reach_y) - 1),
                    min_int(image->width, (int)(centre.x + reach_x) + 2),
                    min_int(image->height, (int)(centre.y + reach_y) + 2)};
}

static Bounds bounds_of_points(const Image *image, const Spot *points, int count, float margin) {
    assert(count > 0);
    Spot low = points[0];
    Spot high = points[0];
    for (int i = 1; i < count; i++) {
        low = (Spot){fminf(low.x, points[i].x), fminf(low.y, points[i].y)};
        high = (Spot){fmaxf(high.x, points[i].x), fmaxf(high.y, points[i].y)};
    }
    return bounds_around(image, (Spot){(low.x + high.x) / 2, (low.y + high.y) / 2},
                         (high.x - low.x) / 2 + margin, (high.y - low.y) / 2 + margin);
}

static Spot centre_of(int x, int y) {
    return (Spot){(float)x + 0.5F, (float)y + 0.5F};
}

static inline void plot(Image *image, int x, int y, Pixel colour, float coverage) {
    if (coverage > 0) {
        Pixel *pixel = &image_row(image, y)[x];
        *pixel = shape_blend(*pixel, colour, coverage);
    }
}

static float length_of(float x, float y) {
    return sqrtf(x * x + y * y);
}

static float distance_to_segment(Spot point, Spot from, Spot to) {
    Spot along = {to.x - from.x, to.y - from.y};
    Spot away = {point.x - from.x, point.y - from.y};
    float squared = along.x * along.x + along.y * along.y;
    float share = squared > 0 ? (away.x * along.x + away.y * along.y) / squared : 0;
    share = clamp_float(share, 0, 1);
    return length_of(away.x - along.x * share, away.y - along.y * share);
}

static float distance_to_path(Spot point, const Spot *points, int count) {
    float nearest = distance_to_segment(point, points[0], points[0]);
    for (int i = 1; i < count; i++) {
        float distance = distance_to_segment(point, points[i - 1], points[i]);
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

static bool polygon_holds(const Spot *points, int count, Spot point) {
    bool inside = false;
    for (int i = 0, previous = count - 1; i < count; previous = i++) {
        Spot a = points[i];
        Spot b = points[previous];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

void shape_circle(Image *image, Spot centre, float radius, Pixel colour) {
    shape_stroke(image, &centre, 1, 2 * radius, colour);
}

void shape_ring(Image *image, Spot centre, float radius, float width, Pixel colour) {
    Bounds bounds = bounds_around(image, centre, radius + width, radius + width);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++) {
            Spot point = centre_of(x, y);
            float off = fabsf(length_of(point.x - centre.x, point.y - centre.y) - radius);
            plot(image, x, y, colour, shape_coverage(width / 2 - off));
        }
    }
}

static inline void paint_oval(Image *image, Spot centre, Spot radii, Pixel colour, bool glows) {
    Bounds bounds = bounds_around(image, centre, radii.x, radii.y);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++) {
            Spot point = centre_of(x, y);
            float u = (point.x - centre.x) / radii.x;
            float v = (point.y - centre.y) / radii.y;
            float inside = 1 - u * u - v * v;
            if (glows) {
                plot(image, x, y, colour, inside > 0 ? inside * inside : 0);
            } else {
                /* Near the rim, dividing by the gradient approximates the distance to it. */
                float slope = 2 * length_of(u / radii.x, v / radii.y) + 1e-6F;
                plot(image, x, y, colour, shape_coverage(inside / slope));
            }
        }
    }
}

void shape_ellipse(Image *image, Spot centre, float radius_x, float radius_y, Pixel colour) {
    paint_oval(image, centre, (Spot){radius_x, radius_y}, colour, false);
}

void shape_glow(Image *image, Spot centre, float radius_x, float radius_y, Pixel colour) {
    paint_oval(image, centre, (Spot){radius_x, radius_y}, colour, true);
}

void shape_box(Image *image, Spot corner, float width, float height, float radius, Pixel colour) {
    Spot centre = {corner.x + width / 2, corner.y + height / 2};
    Bounds bounds = bounds_around(image, centre, width / 2, height / 2);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++) {
            Spot point = centre_of(x, y);
            float depth = shape_corner_depth(width / 2 - fabsf(point.x - centre.x),
                                             height / 2 - fabsf(point.y - centre.y), radius);
            plot(image, x, y, colour, shape_coverage(depth));
        }
    }
}

void shape_line(Image *image, Spot from, Spot to, float width, Pixel colour) {
    shape_stroke(image, (Spot[]){from, to}, 2, width, colour);
}

void shape_stroke(Image *image, const Spot *points, int count, float width, Pixel colour) {
    Bounds bounds = bounds_of_points(image, points, count, width / 2);
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++) {
            float distance = distance_to_path(centre_of(x, y), points, count);
            plot(image, x, y, colour, shape_coverage(width / 2 - distance));
        }
    }
}

void shape_polygon(Image *image, const Spot *points, int count, float grow, Pixel colour) {
    Bounds bounds = bounds_of_points(image, points, count, fmaxf(grow, 0));
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++) {
            Spot point = centre_of(x, y);
            float distance = fminf(distance_to_path(point, points, count),
                                   distance_to_segment(point, points[count - 1], points[0]));
            float depth = polygon_holds(points, count, point) ? distance : -distance;
            plot(image, x, y, colour, shape_coverage(depth + grow));
        }
    }
}
