/* Draws part of one image onto another, flipped, stretched, turned and tinted. Pixels stay crisp
 * as it grows, which suits pixel art, and are averaged as it shrinks. */
#pragma once

#include "paint/image.h"

typedef struct Transfer {
    const Image *source;
    int x; /* the part of it */
    int y;
    int width;
    int height;
    bool swap_axes; /* before the other two */
    bool flip_x;
    bool flip_y;
    double left; /* where it lands before it is turned, in the target's pixels */
    double top;
    double right;
    double bottom;
    double degrees; /* clockwise, about the pivot */
    double pivot_x;
    double pivot_y;
    Pixel tint; /* multiplies all four channels */
} Transfer;

/* Returns how many pixels of the target it looked at. */
int64_t transfer_paint(Image *target, const Transfer *transfer);
