/* Pictures as plain pixels, and copying them onto one another.
 *
 * A pixel is 0xAARRGGBB with straight (not premultiplied) alpha. Rows follow one another with no
 * padding. Whatever would fall outside an image is clipped. */
#pragma once

#include "base/common.h"

typedef uint32_t Pixel;

/* All zeros is an empty image. */
typedef struct Image {
    Pixel *pixels;
    int width;
    int height;
} Image;

/* Wholly transparent. */
Image image_make(int width, int height);
/* Leaves the image empty. */
void image_free(Image *image);

void image_fill(Image *image, Pixel pixel);
/* Lays `source` over `target` with its top left at `x`, `y`; `opacity` is 0 to 255. */
void image_draw(Image *target, const Image *source, int x, int y, int opacity);
/* Replaces pixels, alpha included. */
void image_paste(Image *target, const Image *source, int x, int y);
/* A new image; what lies outside `image` is transparent. */
Image image_crop(const Image *image, int x, int y, int width, int height);
/* A new image, averaged when it shrinks and interpolated when it grows. */
Image image_resize(const Image *image, int width, int height);
/* Swaps left and right. */
void image_mirror(Image *image);

static inline Pixel *image_row(const Image *image, int y) {
    return image->pixels + (size_t)y * (size_t)image->width;
}

/* Transparent outside the image. */
static inline Pixel image_at(const Image *image, int x, int y) {
    return x < 0 || y < 0 || x >= image->width || y >= image->height ? 0 : image_row(image, y)[x];
}

static inline int pixel_alpha(Pixel pixel) {
    return (int)(pixel >> 24);
}

static inline Pixel pixel_with_alpha(Pixel pixel, int alpha) {
    return (pixel & 0xffffffU) | (Pixel)alpha << 24;
}

/* 0 to 255. */
static inline int pixel_brightness(Pixel pixel) {
    return (int)((77 * (pixel >> 16 & 0xff) + 150 * (pixel >> 8 & 0xff) + 29 * (pixel & 0xff)) >>
                 8);
}

/* Moves the colour of `from` toward that of `to` by `share` in 256, and keeps its alpha. */
static inline Pixel pixel_mix(Pixel from, Pixel to, int share) {
    Pixel take = (Pixel)share;
    Pixel keep = 256 - take;
    Pixel red_blue = ((from & 0xff00ffU) * keep + (to & 0xff00ffU) * take) >> 8 & 0xff00ffU;
    Pixel green = ((from & 0xff00U) * keep + (to & 0xff00U) * take) >> 8 & 0xff00U;
    return (from & 0xff000000U) | red_blue | green;
}

/* The colour of `top`, at `alpha` in 255, laid over `bottom`. */
static inline Pixel pixel_over(Pixel bottom, Pixel top, int alpha) {
    int below = pixel_alpha(bottom);
    if (below == 255 || alpha == 0) {
        return pixel_mix(bottom, top, alpha + (alpha >> 7));
    }
    int total = alpha + below * (255 - alpha) / 255;
    return pixel_with_alpha(pixel_mix(bottom, top, alpha * 256 / total), total);
}
