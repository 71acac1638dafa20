#include "fuzz/exercise_looks.h"

#include <stdlib.h>

#include "base/hash.h"
#include "fuzz/exercise.h"
#include "paint/terrain.h"

enum { SIDE = 6, TILE_LEAST = 8, TILE_MOST = 16, ROUNDING = 4 };

/* A square stands in for every drawing, since that reaches furthest. */
static const Image *find_square(void *context, int art, int size, Pixel tint) {
    Image *square = context;
    image_free(square);
    *square = image_make(size, size);
    image_fill(square, pixel_with_alpha((Pixel)hash_mix(tint, art), UINT8_MAX));
    return square;
}

static Patch paint(const Land *land, int x, int y, int size, int tile) {
    Patch patch = {image_make(size, size), x, y, tile};
    Image square = {0};
    terrain_paint(&patch, land, (PropSource){find_square, &square}, NULL);
    image_free(&square);
    return patch;
}

static void compare(const Patch *whole, const Patch *part) {
    for (int y = 0; y < part->image.height; y++) {
        for (int x = 0; x < part->image.width; x++) {
            Pixel alone = image_at(&part->image, x, y);
            Pixel within = image_at(&whole->image, part->x + x, part->y + y);
            require(pixel_alpha(alone) == UINT8_MAX, "a patch is opaque", "a pixel is not");
            require(abs(pixel_brightness(alone) - pixel_brightness(within)) <= ROUNDING,
                    "patches fit with no seam", "a part differs from the whole");
        }
    }
}

void exercise_looks(const Setting *setting, uint64_t seed) {
    Random random = {seed};
    uint8_t tiles[SIDE * SIDE];
    Land land = {setting, tiles, SIDE, SIDE, .looks = {0}};
    for (int i = 0; i < setting->look_count; i++) {
        land.looks[i] = &setting->looks[i];
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        /* One past the last look is the void. */
        tiles[i] = (uint8_t)random_below(&random, setting->look_count + 1);
    }
    int tile = TILE_LEAST + random_below(&random, TILE_MOST - TILE_LEAST + 1);
    Patch whole = paint(&land, 0, 0, SIDE * tile, tile);
    for (int i = 0; i < SIDE; i++) {
        Patch part = paint(&land, i * tile, random_below(&random, SIDE) * tile, tile, tile);
        compare(&whole, &part);
        image_free(&part.image);
    }
    image_free(&whole.image);
}
