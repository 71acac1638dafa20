#include "paint/finish.h"

#include <assert.h>

#include "base/memory.h"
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

/* How deep inside the outline each pixel of an image lies, from 0 at half a pixel outside it. */
typedef struct Depths {
    float *items;
    int width;
    int height;
    int reach;
    float *distances; /* from the middle of a square that reaches that far each way */
} Depths;

static Depths depths_make(const Image *image, int reach) {
    int side = 2 * reach + 1;
    Depths depths = {memory_alloc((size_t)image->width * (size_t)image->height, sizeof(float)),
                     image->width, image->height, reach,
                     memory_alloc((size_t)side * (size_t)side, sizeof(float))};
    for (int y = -reach, i = 0; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            depths.distances[i++] = sqrtf((float)(x * x + y * y));
        }
    }
    return depths;
}

/* Adds a disc around the pixel. */
static void spread(Depths *depths, int x, int y, float radius) {
    int reach = depths->reach;
    int left = max_int(0, x - reach);
    int count = min_int(depths->width - 1, x + reach) - left + 1;
    for (int row = max_int(0, y - reach); row <= min_int(depths->height - 1, y + reach); row++) {
        float *items = &depths->items[row * depths->width + left];
        const float *distances =
            &depths->distances[(row - y + reach) * (2 * reach + 1) + left - x + reach];
        for (int i = 0; i < count; i++) {
            float depth = radius - distances[i] + 0.5F;
            items[i] = depth > items[i] ? depth : items[i];
        }
    }
}

void finish_outline(Image *image, float width, Pixel colour) {
    enum { FAINT = 24 };
    Depths depths = depths_make(image, (int)(width + 0.5F) + 1);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            int alpha = pixel_alpha(image_row(image, y)[x]);
            if (alpha > FAINT && is_on_edge(image, x, y)) {
                /* A partly covered pixel lies that much further from the true edge. */
                spread(&depths, x, y, width + (float)alpha / 255 - 0.5F);
            }
        }
    }
    for (int i = 0; i < image->width * image->height; i++) {
        Pixel own = image->pixels[i];
        if (depths.items[i] > 0 && pixel_alpha(own) < 255) {
            int alpha = (int)(clamp_float(depths.items[i], 0, 1) * (float)pixel_alpha(colour));
            image->pixels[i] = pixel_over(pixel_with_alpha(colour, alpha), own, pixel_alpha(own));
        }
    }
    free(depths.distances);
    free(depths.items);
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
