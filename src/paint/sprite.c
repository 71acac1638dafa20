#include "paint/sprite.h"

#include "base/memory.h"

#define FIRST_MARK 0x0000f1U

enum { FAINT = 24, BACKGROUND_TOLERANCE = 24, PIXEL_ART_SIDE_MAX = 128, PIXEL_ART_ENLARGED = 512 };

static int channel(Pixel pixel, int index) {
    return (int)(pixel >> 8 * index & 0xff);
}

InkBox sprite_ink(const Image *image) {
    int left = image->width;
    int top = image->height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (pixel_alpha(image_row(image, y)[x]) > FAINT) {
                left = min_int(left, x);
                top = min_int(top, y);
                right = max_int(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right ? (InkBox){left, top, right - left, bottom - top} : (InkBox){0};
}

float sprite_middle(const Image *image, int top, int height) {
    int64_t sum = 0;
    int64_t count = 0;
    for (int y = top; y < top + height; y++) {
        for (int x = 0; x < image->width; x++) {
            bool is_visible = pixel_alpha(image_at(image, x, y)) > FAINT;
            sum += is_visible ? x : 0;
            count += is_visible;
        }
    }
    return count ? (float)sum / (float)count : (float)image->width / 2;
}

static bool is_like(Pixel pixel, Pixel background) {
    bool near = pixel_alpha(pixel) == 255;
    for (int i = 0; i < 3; i++) {
        near &= abs(channel(pixel, i) - channel(background, i)) <= BACKGROUND_TOLERANCE;
    }
    return near;
}

typedef ARRAY(int) PixelQueue;

static void erase_if_like(Image *image, int x, int y, Pixel background, PixelQueue *erased) {
    if (is_like(image_at(image, x, y), background)) {
        image_row(image, y)[x] = 0;
        ARRAY_PUSH(erased, y * image->width + x);
    }
}

void sprite_clear_background(Image *image) {
    Pixel background = image_at(image, 0, 0);
    int right = image->width - 1;
    int bottom = image->height - 1;
    if (pixel_alpha(background) < 255 || !is_like(image_at(image, right, 0), background) ||
        !is_like(image_at(image, 0, bottom), background) ||
        !is_like(image_at(image, right, bottom), background)) {
        return;
    }
    Image cleared = image_crop(image, 0, 0, image->width, image->height);
    PixelQueue erased = {0};
    for (int corner = 0; corner < 4; corner++) {
        erase_if_like(&cleared, corner % 2 * right, corner / 2 * bottom, background, &erased);
    }
    for (int i = 0; i < erased.count; i++) {
        int x = erased.items[i] % image->width;
        int y = erased.items[i] / image->width;
        erase_if_like(&cleared, x - 1, y, background, &erased);
        erase_if_like(&cleared, x + 1, y, background, &erased);
        erase_if_like(&cleared, x, y - 1, background, &erased);
        erase_if_like(&cleared, x, y + 1, background, &erased);
    }
    /* A picture of one colour has no background. */
    if (erased.count < image->width * image->height) {
        image_paste(image, &cleared, 0, 0);
    }
    image_free(&cleared);
    free(erased.items);
}

static Image enlarged(const Image *image, int factor) {
    Image large = image_make(image->width * factor, image->height * factor);
    for (int y = 0; y < large.height; y++) {
        for (int x = 0; x < large.width; x++) {
            image_row(&large, y)[x] = image_row(image, y / factor)[x / factor];
        }
    }
    return large;
}

void sprite_bring_to_size(Image *image, int side_max) {
    int side = max_int(image->width, image->height);
    if (side > PIXEL_ART_SIDE_MAX && side <= side_max) {
        return;
    }
    Image sized = side > side_max ? image_resize(image, max_int(1, image->width * side_max / side),
                                                 max_int(1, image->height * side_max / side))
                                  : enlarged(image, PIXEL_ART_ENLARGED / max_int(side, 1));
    image_free(image);
    *image = sized;
}

/* Which shade the pixel is marked with, or NONE. */
static int mark_of(Pixel pixel) {
    Pixel shade = (pixel & 0xffffffU) - FIRST_MARK;
    return pixel_alpha(pixel) > 0 && shade < TEAM_SHADES ? (int)shade : NONE;
}

bool sprite_has_team_marks(const Image *image) {
    /* A painted blue may hit on a mark by chance, but not many times in a row. */
    enum { RUN = 4 };
    int run = 0;
    for (int i = 0; i < image->width * image->height && run < RUN; i++) {
        run = mark_of(image->pixels[i]) == NONE ? 0 : run + 1;
    }
    return run == RUN;
}

static int mark_near(const Image *image, int x, int y) {
    enum { REACH = 2 };
    int mark = NONE;
    for (int row = y - REACH; row <= y + REACH && mark == NONE; row++) {
        for (int column = x - REACH; column <= x + REACH && mark == NONE; column++) {
            mark = mark_of(image_at(image, column, row));
        }
    }
    return mark;
}

/* At a smoothed edge a mark is mixed with its neighbour. Its share shows as an excess of blue. */
static Pixel swap_share(Pixel pixel, int blueness, Pixel shade) {
    Pixel swapped = pixel & 0xff000000U;
    for (int i = 0; i < 3; i++) {
        int change = (channel(shade, i) - channel(FIRST_MARK, i)) * blueness / (int)FIRST_MARK;
        swapped |= (Pixel)clamp_int(channel(pixel, i) + change, 0, 255) << 8 * i;
    }
    return swapped;
}

void sprite_apply_team(Image *image, const Pixel shades[TEAM_SHADES]) {
    Image marked = image_crop(image, 0, 0, image->width, image->height);
    for (int y = 0; y < image->height; y++) {
        Pixel *row = image_row(image, y);
        for (int x = 0; x < image->width; x++) {
            int blueness = channel(row[x], 0) - max_int(channel(row[x], 1), channel(row[x], 2));
            int mark = mark_of(row[x]);
            if (mark != NONE) {
                row[x] = pixel_with_alpha(shades[mark], pixel_alpha(row[x]));
            } else if (blueness > FAINT && (mark = mark_near(&marked, x, y)) != NONE) {
                row[x] = swap_share(row[x], blueness, shades[mark]);
            }
        }
    }
    image_free(&marked);
}
