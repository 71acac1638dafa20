#include "paint/finish.h"

#include <assert.h>

#include "paint/shape.h"

#define SHADE 0xff3a2860U
#define DUSK 0xff3c3858U

enum { SHADE_SHARE = 61, DIM_GREY_SHARE = 176, DIM_DUSK_SHARE = 52 };

void finish_shade(Image *image, int depth) {
    for (int y = 0; y < image->height; y++) {
        Pixel *row = image_row(image, y);
        for (int x = 0; x < image->width; x++) {
            int empty = 255 - pixel_alpha(image_at(image, x + depth, y + depth));
            row[x] = pixel_mix(row[x], SHADE, SHADE_SHARE * empty / 255);
        }
    }
}

/* Whether a pixel of the picture has a see-through neighbour; only those can widen its shape. */
static bool is_on_edge(const Image *image, int x, int y) {
    Pixel all = image_at(image, x - 1, y) & image_at(image, x + 1, y) & image_at(image, x, y - 1) &
                image_at(image, x, y + 1);
    return pixel_alpha(all) < 255;
}

/* Raises the alpha of `outline` to that of a disc around the pixel. */
static void spread(Image *outline, int x, int y, float radius, Pixel colour) {
    int reach = (int)radius + 1;
    for (int row = max_int(0, y - reach); row <= min_int(outline->height - 1, y + reach); row++) {
        Pixel *pixels = image_row(outline, row);
        for (int at = max_int(0, x - reach); at <= min_int(outline->width - 1, x + reach); at++) {
            float distance = sqrtf((float)((at - x) * (at - x) + (row - y) * (row - y)));
            int alpha = (int)(shape_coverage(radius - distance) * (float)pixel_alpha(colour));
            pixels[at] = pixel_with_alpha(colour, max_int(alpha, pixel_alpha(pixels[at])));
        }
    }
}

void finish_outline(Image *image, float width, Pixel colour) {
    enum { FAINT = 24 };
    Image outline = image_make(image->width, image->height);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            int alpha = pixel_alpha(image_row(image, y)[x]);
            if (alpha > FAINT && is_on_edge(image, x, y)) {
                /* A partly covered pixel lies that much further from the true edge. */
                spread(&outline, x, y, width + (float)alpha / 255 - 0.5F, colour);
            }
        }
    }
    image_draw(&outline, image, 0, 0, 255);
    image_paste(image, &outline, 0, 0);
    image_free(&outline);
}

void finish_tint(Image *image, Pixel colour) {
    int share = pixel_alpha(colour) * 256 / 255;
    for (int i = 0; i < image->width * image->height; i++) {
        image->pixels[i] = pixel_mix(image->pixels[i], colour, share);
    }
}

void finish_dim(Image *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        Pixel grey = (Pixel)pixel_brightness(image->pixels[i]) * 0x010101U;
        image->pixels[i] =
            pixel_mix(pixel_mix(image->pixels[i], grey, DIM_GREY_SHARE), DUSK, DIM_DUSK_SHARE);
    }
}

void finish_mask(Image *image, const Image *mask) {
    assert(image->width == mask->width && image->height == mask->height);
    for (int i = 0; i < image->width * image->height; i++) {
        int alpha = pixel_alpha(image->pixels[i]) * pixel_alpha(mask->pixels[i]) / 255;
        image->pixels[i] = pixel_with_alpha(image->pixels[i], alpha);
    }
}
