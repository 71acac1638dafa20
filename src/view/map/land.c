#include "view/map/land.h"

#include <string.h>

#include "base/hash.h"

Land land_of(const Art *art, const MapSource *source) {
    const Grid *grid = source->grid;
    Land land = {art_setting(art, source->setting), grid->cells, grid->width, grid->height,
                 .looks = {0}};
    for (int i = 0; i < source->rules->counts[SECTION_TERRAIN]; i++) {
        land.looks[i] = setting_look(land.setting, source->rules->terrain[i].art);
    }
    return land;
}

uint64_t land_identity(const Land *land) {
    uint64_t hash = hash_mix(hash_text(0, land->setting->id),
                             (uint64_t)land->width << 32 | (uint64_t)land->height);
    for (int i = 0; i < COUNT_OF(land->looks) && land->looks[i]; i++) {
        hash = hash_mix(hash, (uint64_t)(land->looks[i] - land->setting->looks));
    }
    return hash;
}

uint64_t land_fingerprint(const Land *land) {
    uint64_t hash = land_identity(land);
    size_t size = (size_t)land->width * (size_t)land->height;
    size_t at = 0;
    /* Eight tiles at a time: this runs in every frame, on maps of a quarter of a million. */
    for (uint64_t tiles = 0; at + sizeof tiles <= size; at += sizeof tiles) {
        memcpy(&tiles, land->tiles + at, sizeof tiles);
        hash = (hash ^ hash >> 31 ^ tiles) * 0x9e3779b97f4a7c15U;
    }
    for (; at < size; at++) {
        hash = hash_mix(hash, land->tiles[at]);
    }
    return hash;
}

Pixel land_colour(const Land *land, int x, int y) {
    const Look *look = land_look(land, x, y);
    return look ? look->colour : pixel_with_alpha(land->setting->backdrop, 255);
}
