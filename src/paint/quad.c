#include "paint/quad.h"

#include <math.h>

static Pixel multiplied(Pixel pixel, Pixel tint) {
    Pixel product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((pixel >> shift & 0xff) * (tint >> shift & 0xff) + 127) / 255 << shift;
    }
    return product;
}

/* `u` and `v` run from 0 to 1 across the destination rectangle. */
static inline Pixel pixel_under(const Quad *quad, double u, double v) {
    u = quad->flip_x ? 1 - u : u;
    v = quad->flip_y ? 1 - v : v;
    int x = (int)((quad->swap_axes ? v : u) * quad->width);
    int y = (int)((quad->swap_axes ? u : v) * quad->height);
    return image_at(quad->source, quad->x + clamp_int(x, 0, quad->width - 1),
                    quad->y + clamp_int(y, 0, quad->height - 1));
}

static Pixel mean_of_two(Pixel a, Pixel b) {
    int alpha = pixel_alpha(a) + pixel_alpha(b);
    return alpha ? pixel_with_alpha(pixel_mix(a, b, pixel_alpha(b) * 256 / alpha), alpha / 2) : 0;
}

static Pixel mean_around(const Quad *quad, double u, double v, double du, double dv) {
    return mean_of_two(
        mean_of_two(pixel_under(quad, u - du, v - dv), pixel_under(quad, u + du, v - dv)),
        mean_of_two(pixel_under(quad, u - du, v + dv), pixel_under(quad, u + du, v + dv)));
}

static int within(double value, int size) {
    return (int)fmin(fmax(value, 0), size);
}

/* A copy whose edges enclose every pixel that can be drawn, at any rotation. */
static Quad bounds_of(const Quad *quad) {
    Quad bounds = *quad;
    if (quad->degrees != 0) {
        double reach = hypot(fmax(quad->pivot_x - quad->left, quad->right - quad->pivot_x),
                             fmax(quad->pivot_y - quad->top, quad->bottom - quad->pivot_y));
        bounds.left = quad->pivot_x - reach;
        bounds.right = quad->pivot_x + reach;
        bounds.top = quad->pivot_y - reach;
        bounds.bottom = quad->pivot_y + reach;
    }
    return bounds;
}

int64_t quad_paint(Image *target, const Quad *quad) {
    double width = quad->right - quad->left;
    double height = quad->bottom - quad->top;
    if (!(width > 0 && height > 0) || quad->width <= 0 || quad->height <= 0) {
        return 0;
    }
    bool shrinks = width * height < 0.9 * quad->width * quad->height;
    double sine = sin(quad->degrees * M_PI / 180);
    double cosine = cos(quad->degrees * M_PI / 180);
    Quad bounds = bounds_of(quad);
    int first = within(bounds.left, target->width);
    int end = within(bounds.right + 1, target->width);
    int end_row = within(bounds.bottom + 1, target->height);
    int first_row = within(bounds.top, target->height);
    for (int y = first_row; y < end_row; y++) {
        Pixel *row = image_row(target, y);
        for (int x = first; x < end; x++) {
            double across = x + 0.5 - quad->pivot_x;
            double down = y + 0.5 - quad->pivot_y;
            double u = (quad->pivot_x + across * cosine + down * sine - quad->left) / width;
            double v = (quad->pivot_y + down * cosine - across * sine - quad->top) / height;
            if (u >= 0 && u < 1 && v >= 0 && v < 1) {
                Pixel pixel = shrinks ? mean_around(quad, u, v, 0.25 / width, 0.25 / height)
                                      : pixel_under(quad, u, v);
                pixel = quad->tint == UINT32_MAX ? pixel : multiplied(pixel, quad->tint);
                row[x] = pixel_over(row[x], pixel, pixel_alpha(pixel));
            }
        }
    }
    return (int64_t)(end - first) * (end_row - first_row);
}
