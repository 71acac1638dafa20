#include "view/map/scenery.h"

#include <string.h>

#include "base/hash.h"

Scenery scenery_of(Art *art, Sheets *sheets, const MapSource *source) {
    Scenery scenery = {.land = land_of(art, source), .has_terrain = true};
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

void scenery_paint(const Scenery *scenery, Patch *patch, uint8_t *cover) {
    if (scenery->has_terrain) {
        terrain_paint(patch, &scenery->land, scenery->props, cover);
    } else {
        image_fill(&patch->image, scenery->backdrop);
    }
    if (scenery->has_layers) {
        layers_paint(&scenery->layers, window_of(patch), &patch->image);
    }
    if (scenery->has_layers && cover) {
        memset(cover, 0, (size_t)patch->image.width * (size_t)patch->image.height);
    }
}

uint64_t scenery_fingerprint(const Scenery *scenery, const Patch *patch) {
    uint64_t hash = scenery->identity;
    if (scenery->has_terrain) {
        hash = hash_mix(hash, terrain_fingerprint(patch, &scenery->land));
    }
    if (scenery->has_layers) {
        hash = hash_mix(hash, layers_fingerprint(&scenery->layers, window_of(patch)));
    }
    return hash;
}
