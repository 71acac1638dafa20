#include "view/map/scenery.h"

#include <string.h>

#include "base/hash.h"

Scenery scenery_of(Art *art, Sheets *sheets, const MapSource *source) {
    Scenery scenery = {
        .land = land_of(art, source), .original = source->original, .has_terrain = true};
    scenery.props = art_props(art, scenery.land.setting);
    scenery.backdrop = pixel_with_alpha(scenery.land.setting->backdrop, 255);
    scenery.identity = land_identity(&scenery.land);
    if (source->tiled) {
        scenery.layers = layers_scan(source->tiled, sheets, false);
        scenery.has_layers = scenery.layers.has_foreign && scenery.layers.complete;
        scenery.has_terrain = scenery.layers.has_own || !scenery.has_layers;
    }
    if (!scenery.has_terrain) {
        scenery.backdrop = shape_blend(scenery.backdrop, source->tiled->background, 1);
    }
    return scenery;
}

static LayerWindow window_of(const Patch *patch) {
    return (LayerWindow){patch->x,    patch->y,   patch->image.width, patch->image.height,
                         patch->tile, patch->tile};
}

static bool has_changed(const Scenery *scenery, Tile tile) {
    const Grid *original = scenery->original;
    return original && grid_contains(original, tile) &&
           grid_terrain(original, tile) != scenery->land.tiles[grid_index(original, tile)];
}

bool scenery_shows_terrain(const Scenery *scenery, Tile tile) {
    return !scenery->has_layers || has_changed(scenery, tile);
}

static Area tiles_under(const Patch *patch) {
    TileRange tiles = patch_tiles(patch, 0);
    return area_between(tile_at(tiles.left, tiles.top), tile_at(tiles.right, tiles.bottom));
}

static bool holds_a_change(const Scenery *scenery, const Patch *patch) {
    Area tiles = tiles_under(patch);
    for (int i = 0; i < area_tile_count(tiles); i++) {
        if (has_changed(scenery, area_tile(tiles, i))) {
            return true;
        }
    }
    return false;
}

bool scenery_needs_terrain(const Scenery *scenery, const Patch *patch) {
    return scenery->has_terrain || holds_a_change(scenery, patch);
}

/* A foreign tileset has no picture of a burning or frozen tile, so Tercet's is laid over it. */
static void paint_changes(const Scenery *scenery, Patch *patch) {
    Patch terrain = *patch;
    terrain.image = image_make(patch->image.width, patch->image.height);
    terrain_paint(&terrain, &scenery->land, scenery->props, NULL);
    for (int y = 0; y < patch->image.height; y++) {
        for (int x = 0; x < patch->image.width; x++) {
            Tile tile = tile_at(floor_divide(patch->x + x, patch->tile),
                                floor_divide(patch->y + y, patch->tile));
            if (has_changed(scenery, tile)) {
                image_row(&patch->image, y)[x] = image_at(&terrain.image, x, y);
            }
        }
    }
    image_free(&terrain.image);
}

void scenery_paint(const Scenery *scenery, Patch *patch, uint8_t *cover) {
    if (scenery->has_terrain) {
        terrain_paint(patch, &scenery->land, scenery->props, cover);
    } else {
        image_fill(&patch->image, scenery->backdrop);
    }
    if (scenery->has_layers) {
        layers_paint(&scenery->layers, window_of(patch), &patch->image);
    }
    if (scenery->has_layers && holds_a_change(scenery, patch)) {
        paint_changes(scenery, patch);
    }
    if (scenery->has_layers && cover) {
        memset(cover, 0, (size_t)patch->image.width * (size_t)patch->image.height);
    }
}

uint64_t scenery_fingerprint(const Scenery *scenery, const Patch *patch) {
    uint64_t hash = scenery->identity;
    if (scenery_needs_terrain(scenery, patch)) {
        hash = hash_mix(hash, terrain_fingerprint(patch, &scenery->land));
    }
    if (scenery->has_layers) {
        hash = hash_mix(hash, layers_fingerprint(&scenery->layers, window_of(patch)));
    }
    return hash;
}
