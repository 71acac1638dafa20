#include "view/swatch.h"

#include "base/hash.h"
#include "base/memory.h"
#include "board/grid.h"
#include "paint/finish.h"

Image swatch_paint(Art *art, const char *look, const char *setting, int size) {
    enum { SIDE = 7, MIDDLE = SIDE / 2, GRASS = 0, SUBJECT = 1, RIVER = 2 };
    uint8_t tiles[SIDE * SIDE] = {GRASS};
    Land land = {art_setting(art, setting), tiles, SIDE, SIDE, {0}};
    land.looks[GRASS] = setting_look(land.setting, "plain");
    land.looks[RIVER] = setting_look(land.setting, "water");
    const Look *subject = land.looks[SUBJECT] = look ? setting_look(land.setting, look) : NULL;
    /* What flows from tile to tile fills the picture; what stands alone is seen from afar. */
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
    Setting *plain = memory_alloc(1, sizeof *plain);
    *plain = *land.setting;
    plain->grid = 0;
    PropSource props = art_props(art, land.setting);
    land.setting = plain;
    terrain_paint(&patch, &land, props, NULL);
    free(plain);
    return patch.image;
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
        Image image = swatch_paint(art, look, setting, size);
        Image mask = image_make(size, size);
        shape_box(&mask, (Spot){0, 0}, (float)size, (float)size, (float)size / 9, UINT32_MAX);
        finish_mask(&image, &mask);
        texture = canvas_store(ui_canvas(ui), key, &image);
        image_free(&mask);
        image_free(&image);
    }
    canvas_draw(ui_canvas(ui), texture, pixels.x + (pixels.width - size) / 2,
                pixels.y + (pixels.height - size) / 2);
}
