#include "view/art/swatch.h"

#include "base/hash.h"
#include "base/memory.h"
#include "board/grid.h"
#include "paint/finish.h"

Image swatch_paint(Art *art, const char *look, const char *setting, int size) {
    enum { SIDE = 7, MIDDLE = SIDE / 2, GRASS = 0, SUBJECT = 1, RIVER = 2 };
    uint8_t tiles[SIDE * SIDE] = {GRASS};
    Land land = {art_setting(art, setting), tiles, SIDE, SIDE, .looks = {0}};
    land.looks[GRASS] = setting_look(land.setting, "plain");
    land.looks[RIVER] = setting_look(land.setting, "water");
    const Look *subject = land.looks[SUBJECT] = look ? setting_look(land.setting, look) : NULL;
    /* Ground that blends between tiles fills the picture. Anything else stands on grass. */
    bool flows =
        !subject || (subject->materials && subject->scatters[0].size < TILE_UNITS * 0.75F &&
                     subject->structure == STRUCTURE_NONE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool in_river = subject && subject->structure == STRUCTURE_BRIDGE && i % SIDE == MIDDLE;
        tiles[i] = flows || i == SIDE * MIDDLE + MIDDLE ? SUBJECT : in_river ? RIVER : GRASS;
    }
    int tile = max_int(1, flows ? size : size * 3 / 4);
    int corner = MIDDLE * tile - (size - tile) / 2;
    bool tall = subject && !flows && subject->structure != STRUCTURE_BRIDGE;
    Patch patch = {image_make(size, size), corner, corner - (tall ? size / 10 : 0), tile};
    PropSource props = art_props(art, land.setting);
    Setting *gridless = memory_alloc(1, sizeof *gridless);
    *gridless = *land.setting;
    gridless->grid = 0;
    land.setting = gridless;
    terrain_paint(&patch, &land, props, NULL);
    free(gridless);
    return patch.image;
}

/* Frees the image. */
static const Texture *store_rounded(Ui *ui, uint64_t key, Image image) {
    float side = (float)image.width;
    Image mask = image_make(image.width, image.height);
    shape_box(&mask, (Spot){0, 0}, side, side, side / 9, UINT32_MAX);
    finish_mask(&image, &mask);
    image_free(&mask);
    return canvas_adopt(ui_canvas(ui), key, image);
}

static void draw_centred(Ui *ui, const Texture *texture, Rect pixels, int size) {
    Rect place = rect_centred(pixels, size, size);
    canvas_draw(ui_canvas(ui), texture, place.x, place.y);
}

void swatch_draw(Ui *ui, Art *art, Rect rect, const Rules *rules, int terrain,
                 const char *setting) {
    Rect pixels = ui_to_pixels(ui, rect);
    int size = min_int(pixels.width, pixels.height);
    const char *look = terrain == TERRAIN_VOID ? NULL : rules->terrain[terrain].art;
    uint64_t key = hash_text(hash_text((uint64_t)size, "swatch"), art_setting(art, setting)->id);
    key = hash_text(key, look ? look : "");
    const Texture *texture = canvas_find(ui_canvas(ui), key);
    if (!texture && size > 0) {
        texture = store_rounded(ui, key, swatch_paint(art, look, setting, size));
    }
    draw_centred(ui, texture, pixels, size);
}

/* The tile is smaller than the picture, so that the overlay's border shows whole. */
static Image paint_marked(Art *art, OverlayKind kind, int size) {
    int tile = max_int(1, size * 3 / 4);
    int margin = (size - tile) / 2;
    Patch patch = {swatch_paint(art, "plain", NULL, size), -margin, -margin, tile};
    uint8_t *no_props = memory_alloc((size_t)size, (size_t)size);
    Marker *marker = marker_create();
    marker_paint(marker, &patch, no_props, &(MarkGrid){&(TileMarks){1U << kind}, 1, 1});
    marker_destroy(marker);
    free(no_props);
    return patch.image;
}

void swatch_draw_marked(Ui *ui, Art *art, Rect rect, OverlayKind kind) {
    Rect pixels = ui_to_pixels(ui, rect);
    int size = min_int(pixels.width, pixels.height);
    uint64_t key = hash_mix(hash_text((uint64_t)size, "marked swatch"), kind);
    const Texture *texture = canvas_find(ui_canvas(ui), key);
    if (!texture && size > 0) {
        texture = store_rounded(ui, key, paint_marked(art, kind, size));
    }
    draw_centred(ui, texture, pixels, size);
}
