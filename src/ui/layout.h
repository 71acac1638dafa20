/* Layout by cutting: take a strip off one side of an area, and go on with what is left. */
#pragma once

#include "platform/geometry.h"

/* Each returns a strip of `size`, and takes it and a further `gap` off `area`. */
static inline Rect cut_left(Rect *area, int size, int gap) {
    Rect strip = {area->x, area->y, size, area->height};
    area->x += size + gap;
    area->width -= size + gap;
    return strip;
}

static inline Rect cut_right(Rect *area, int size, int gap) {
    Rect strip = {rect_right(*area) - size, area->y, size, area->height};
    area->width -= size + gap;
    return strip;
}

static inline Rect cut_top(Rect *area, int size, int gap) {
    Rect strip = {area->x, area->y, area->width, size};
    area->y += size + gap;
    area->height -= size + gap;
    return strip;
}

static inline Rect cut_bottom(Rect *area, int size, int gap) {
    Rect strip = {area->x, rect_bottom(*area) - size, area->width, size};
    area->height -= size + gap;
    return strip;
}

static inline Rect rect_centred(Rect area, int width, int height) {
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

/* One of `count` equal columns with `gap` between them. */
static inline Rect rect_column(Rect area, int index, int count, int gap) {
    int left = (area.width + gap) * index / count;
    int right = (area.width + gap) * (index + 1) / count - gap;
    return (Rect){area.x + left, area.y, right - left, area.height};
}

static inline Rect rect_row(Rect area, int index, int count, int gap) {
    int top = (area.height + gap) * index / count;
    int bottom = (area.height + gap) * (index + 1) / count - gap;
    return (Rect){area.x, area.y + top, area.width, bottom - top};
}

/* A cell of a grid that fills rows of `height` from the top left, and may run on below `area`. */
static inline Rect rect_grid_cell(Rect area, int index, int columns, int height, int gap) {
    Rect row = {area.x, area.y + index / columns * (height + gap), area.width, height};
    return rect_column(row, index % columns, columns, gap);
}

/* Moves `rect` the shortest way that brings it inside `area`. */
static inline Rect rect_kept_inside(Rect rect, Rect area) {
    rect.x = max_int(min_int(rect.x, rect_right(area) - rect.width), area.x);
    rect.y = max_int(min_int(rect.y, rect_bottom(area) - rect.height), area.y);
    return rect;
}
