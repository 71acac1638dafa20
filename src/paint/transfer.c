#include "paint/transfer.h"

#include <math.h>

static Pixel multiplied(Pixel pixel, Pixel tint) {
    Pixel product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((pixel >> shift & 0xff) * (tint >> shift & 0xff) + 127) / 255 << shift;
    }
    return product;
}

/* `u` and `v` run from 0 to 1 across where it lands. */
static inline Pixel pixel_under(const Transfer *transfer, double u, double v) {
    u = transfer->flip_x ? 1 - u : u;
    v = transfer->flip_y ? 1 - v : v;
    int x = (int)((transfer->swap_axes ? v : u) * transfer->width);
    int y = (int)((transfer->swap_axes ? u : v) * transfer->height);
    return image_at(transfer->source, transfer->x + clamp_int(x, 0, transfer->width - 1),
                    transfer->y + clamp_int(y, 0, transfer->height - 1));
}

static Pixel mean_of_two(Pixel a, Pixel b) {
    int alpha = pixel_alpha(a) + pixel_alpha(b);
    return alpha ? pixel_with_alpha(pixel_mix(a, b, pixel_alpha(b) * 256 / alpha), alpha / 2) : 0;
}

static Pixel mean_around(const Transfer *transfer, double u, double v, double du, double dv) {
    return mean_of_two(
        mean_of_two(pixel_under(transfer, u - du, v - dv), pixel_under(transfer, u + du, v - dv)),
        mean_of_two(pixel_under(transfer, u - du, v + dv), pixel_under(transfer, u + du, v + dv)));
}

static int within(double value, int size) {
    return (int)fmin(fmax(value, 0), size);
}

/* The rectangle that it can touch, as a copy with other edges. */
static Transfer bounds_of(const Transfer *transfer) {
    Transfer bounds = *transfer;
    if (transfer->degrees != 0) {
        double reach =
            hypot(fmax(transfer->pivot_x - transfer->left, transfer->right - transfer->pivot_x),
                  fmax(transfer->pivot_y - transfer->top, transfer->bottom - transfer->pivot_y));
        bounds.left = transfer->pivot_x - reach;
        bounds.right = transfer->pivot_x + reach;
        bounds.top = transfer->pivot_y - reach;
        bounds.bottom = transfer->pivot_y + reach;
    }
    return bounds;
}

int64_t transfer_paint(Image *target, const Transfer *transfer) {
    double width = transfer->right - transfer->left;
    double height = transfer->bottom - transfer->top;
    if (!(width > 0 && height > 0) || transfer->width <= 0 || transfer->height <= 0) {
        return 0;
    }
    bool shrinks = width * height < 0.9 * transfer->width * transfer->height;
    double sine = sin(transfer->degrees * M_PI / 180);
    double cosine = cos(transfer->degrees * M_PI / 180);
    Transfer bounds = bounds_of(transfer);
    int first = within(bounds.left, target->width);
    int end = within(bounds.right + 1, target->width);
    int end_row = within(bounds.bottom + 1, target->height);
    int first_row = within(bounds.top, target->height);
    for (int y = first_row; y < end_row; y++) {
        Pixel *row = image_row(target, y);
        for (int x = first; x < end; x++) {
            double across = x + 0.5 - transfer->pivot_x;
            double down = y + 0.5 - transfer->pivot_y;
            double u = (transfer->pivot_x + across * cosine + down * sine - transfer->left) / width;
            double v = (transfer->pivot_y + down * cosine - across * sine - transfer->top) / height;
            if (u >= 0 && u < 1 && v >= 0 && v < 1) {
                Pixel pixel = shrinks ? mean_around(transfer, u, v, 0.25 / width, 0.25 / height)
                                      : pixel_under(transfer, u, v);
                pixel = transfer->tint == UINT32_MAX ? pixel : multiplied(pixel, transfer->tint);
                row[x] = pixel_over(row[x], pixel, pixel_alpha(pixel));
            }
        }
    }
    return (int64_t)(end - first) * (end_row - first_row);
}
