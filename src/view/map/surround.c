#include "view/map/surround.h"

/* Shares in 256 of the backdrop's colour: at the map's edge, and from FADE_TILES beyond it. */
enum { NEAR_DIM = 130, FAR_DIM = 190, FADE_TILES = 3 };

/* How many pixels a coordinate lies outside 0 to `length`. */
static int pixels_outside(int at, int length) {
    return max_int(0, max_int(-at, at - length + 1));
}

void surround_dim(Patch *patch, const Scenery *scenery) {
    int width = scenery->land.width * patch->tile;
    int height = scenery->land.height * patch->tile;
    int fade = FADE_TILES * patch->tile;
    Image *image = &patch->image;
    if (patch->x >= 0 && patch->y >= 0 && patch->x + image->width <= width &&
        patch->y + image->height <= height) {
        return;
    }
    for (int y = 0; y < image->height; y++) {
        Pixel *row = image_row(image, y);
        int down = pixels_outside(patch->y + y, height);
        for (int x = 0; x < image->width; x++) {
            int outside = min_int(max_int(down, pixels_outside(patch->x + x, width)), fade);
            if (outside > 0) {
                row[x] = pixel_mix(row[x], scenery->backdrop,
                                   NEAR_DIM + (FAR_DIM - NEAR_DIM) * outside / fade);
            }
        }
    }
}
