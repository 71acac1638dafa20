/* Points and rectangles on the screen. The platform counts them in pixels, the UI in its units. */
#pragma once

#include "base/common.h"

typedef struct Point {
    int x;
    int y;
} Point;

typedef struct Rect {
    int x;
    int y;
    int width;
    int height;
} Rect;

static inline int rect_right(Rect rect) {
    return rect.x + rect.width;
}

static inline int rect_bottom(Rect rect) {
    return rect.y + rect.height;
}

static inline Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline bool rect_is_empty(Rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_equal(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.y >= rect.y && point.x < rect_right(rect) &&
           point.y < rect_bottom(rect);
}

static inline Rect rect_intersection(Rect a, Rect b) {
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);
    return (Rect){x, y, max_int(0, min_int(rect_right(a), rect_right(b)) - x),
                  max_int(0, min_int(rect_bottom(a), rect_bottom(b)) - y)};
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return !rect_is_empty(rect_intersection(a, b));
}

/* The smallest rectangle that holds both. */
static inline Rect rect_union(Rect a, Rect b) {
    int x = min_int(a.x, b.x);
    int y = min_int(a.y, b.y);
    return (Rect){x, y, max_int(rect_right(a), rect_right(b)) - x,
                  max_int(rect_bottom(a), rect_bottom(b)) - y};
}

/* Smaller by `x` at left and right and by `y` at top and bottom; negative amounts grow it. */
static inline Rect rect_inset(Rect rect, int x, int y) {
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline Rect rect_moved(Rect rect, int x, int y) {
    return (Rect){rect.x + x, rect.y + y, rect.width, rect.height};
}
