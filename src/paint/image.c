#include "paint/image.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"

/* The part of a source, in its own coordinates, that lands inside a target. */
typedef struct Overlap {
    int left, top, right, bottom;
} Overlap;

static Overlap overlap_of(const Image *target, const Image *source, int x, int y) {
    return (Overlap){max_int(0, -x), max_int(0, -y), min_int(source->width, target->width - x),
                     min_int(source->height, target->height - y)};
}

Image image_make(int width, int height) {
    assert(width >= 0 && height >= 0);
    size_t count = (size_t)width * (size_t)height;
    return (Image){memory_alloc(count ? count : 1, sizeof(Pixel)), width, height};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

void image_fill(Image *image, Pixel pixel) {
    size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++) {
        image->pixels[i] = pixel;
    }
}

void image_draw(Image *target, const Image *source, int x, int y, int opacity) {
    Overlap part = overlap_of(target, source, x, y);
    for (int row = part.top; row < part.bottom; row++) {
        const Pixel *from = image_row(source, row);
        Pixel *to = image_row(target, row + y);
        for (int column = part.left; column < part.right; column++) {
            if (from[column] < 1U << 24) {
                continue;
            }
            int alpha = pixel_alpha(from[column]) * (opacity + 1) >> 8;
            to[column + x] =
                alpha == 255 ? from[column] : pixel_over(to[column + x], from[column], alpha);
        }
    }
}

void image_paste(Image *target, const Image *source, int x, int y) {
    Overlap part = overlap_of(target, source, x, y);
    for (int row = part.top; row < part.bottom && part.left < part.right; row++) {
        memcpy(image_row(target, row + y) + part.left + x, image_row(source, row) + part.left,
               (size_t)(part.right - part.left) * sizeof(Pixel));
    }
}

Image image_crop(const Image *image, int x, int y, int width, int height) {
    Image part = image_make(width, height);
    image_paste(&part, image, -x, -y);
    return part;
}

/* The mean of a box of the image. Colours count by their alpha, so that transparent pixels do not
 * darken an edge. A box one pixel wide interpolates. */
static Pixel box_mean(const Image *image, float left, float top, float width, float height) {
    float sum[4] = {0};
    for (int y = (int)floorf(top); (float)y < top + height; y++) {
        float tall = fminf((float)y + 1, top + height) - fmaxf((float)y, top);
        const Pixel *row = image_row(image, clamp_int(y, 0, image->height - 1));
        for (int x = (int)floorf(left); (float)x < left + width; x++) {
            float wide = fminf((float)x + 1, left + width) - fmaxf((float)x, left);
            Pixel pixel = row[clamp_int(x, 0, image->width - 1)];
            float weight = wide * tall * (float)pixel_alpha(pixel);
            sum[0] += weight * (float)(pixel & 0xff);
            sum[1] += weight * (float)(pixel >> 8 & 0xff);
            sum[2] += weight * (float)(pixel >> 16 & 0xff);
            sum[3] += weight;
        }
    }
    if (sum[3] <= 0) {
        return 0;
    }
    Pixel mean = (Pixel)min_int(255, (int)(sum[3] / (width * height) + 0.5F)) << 24;
    for (int channel = 0; channel < 3; channel++) {
        mean |= (Pixel)min_int(255, (int)(sum[channel] / sum[3] + 0.5F)) << (8 * channel);
    }
    return mean;
}

Image image_resize(const Image *image, int width, int height) {
    Image resized = image_make(width, height);
    if (image->width == 0 || image->height == 0 || width == 0 || height == 0) {
        return resized;
    }
    float step_x = (float)image->width / (float)width;
    float step_y = (float)image->height / (float)height;
    float box_width = fmaxf(step_x, 1);
    float box_height = fmaxf(step_y, 1);
    for (int y = 0; y < height; y++) {
        float top = ((float)y + 0.5F) * step_y - box_height / 2;
        for (int x = 0; x < width; x++) {
            float left = ((float)x + 0.5F) * step_x - box_width / 2;
            image_row(&resized, y)[x] = box_mean(image, left, top, box_width, box_height);
        }
    }
    return resized;
}

void image_mirror(Image *image) {
    for (int y = 0; y < image->height; y++) {
        Pixel *row = image_row(image, y);
        for (int left = 0, right = image->width - 1; left < right; left++, right--) {
            Pixel swapped = row[left];
            row[left] = row[right];
            row[right] = swapped;
        }
    }
}
