/* Draws part of one image onto another, flipped, stretched, turned and tinted. Pixels stay crisp
 * as it grows, which suits pixel art, and are averaged as it shrinks. */
#pragma once

#include "paint/image.h"

typedef struct Quad {
    const Image *source;
    int x; /* the rectangle of the source to draw */
    int y;
    int width;
    int height;
    bool swap_axes; /* applied before the two flips */
    bool flip_x;
    bool flip_y;
    double left; /* the destination before rotation, in the target's pixels */
    double top;
    double right;
    double bottom;
    double degrees; /* clockwise, about the pivot */
    double pivot_x;
    double pivot_y;
    Pixel tint; /* multiplies all four channels */
} Quad;

/* Returns how many pixels of the target it looked at. */
int64_t quad_paint(Image *target, const Quad *quad);
