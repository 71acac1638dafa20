#include "view/map/layers.h"

#include <math.h>

#include "base/hash.h"
#include "content/scenario/field.h"
#include "paint/quad.h"

/* These bound the work that a map can cause. OVERDRAW_MAX is in multiples of a window's area. */
enum { OVERHANG_MAX = 32, REPEATS_MAX = 1 << 16, OVERDRAW_MAX = 4 * TILED_LAYERS_MAX };

static void scan_picture(Layers *layers, const Tileset *tileset, const TiledImage *picture) {
    if (!picture->path) {
        return;
    }
    const Image *image = sheets_find(layers->sheets, picture);
    layers->has_foreign = true;
    layers->complete &= image != NULL;
    layers->identity = hash_text(layers->identity + picture->key, picture->path);
    if (image && tileset) {
        int side = picture == &tileset->image ? max_int(tileset->tile_width, tileset->tile_height)
                                              : max_int(image->width, image->height);
        int cell = min_int(layers->map->tile_width, layers->map->tile_height);
        double reach =
            side + fmax(fabs((double)tileset->offset_x), fabs((double)tileset->offset_y));
        layers->overhang =
            max_int(layers->overhang, (int)fmin(ceil(reach / cell) - 1, OVERHANG_MAX));
    }
}

Layers layers_scan(const TiledMap *map, Sheets *sheets, bool tiles_only) {
    Layers layers = {map, sheets, tiles_only, .complete = true, .identity = map->background};
    for (int i = 0; i < map->tilesets.count; i++) {
        const Tileset *tileset = &map->tilesets.items[i];
        layers.identity = hash_mix(layers.identity, tileset->first_gid);
        if (tileset->is_own && !tiles_only) {
            layers.has_own = true;
            continue;
        }
        layers.complete &= !tileset->is_missing;
        scan_picture(&layers, tileset, &tileset->image);
        for (int j = 0; j < tileset->described_count; j++) {
            scan_picture(&layers, tileset, &tileset->tiles[j].image);
        }
    }
    for (int i = 0; i < map->layers.count && !tiles_only; i++) {
        if (map->layers.items[i].kind == LAYER_IMAGE && map->layers.items[i].visible) {
            scan_picture(&layers, NULL, &map->layers.items[i].image);
        }
    }
    return layers;
}

/* The state of painting the layers into a window, or of hashing them if `image` is null. */
typedef struct LayerPass {
    const Layers *layers;
    const TiledLayer *layer;
    LayerWindow window;
    double scale_x; /* window pixels to one of the map's */
    double scale_y;
    Image *image;
    uint64_t hash;
    int64_t pixels_left;
} LayerPass;

static double window_x(const LayerPass *pass, double map_x) {
    return (map_x + pass->layer->offset_x) * pass->scale_x - pass->window.x;
}

static double window_y(const LayerPass *pass, double map_y) {
    return (map_y + pass->layer->offset_y) * pass->scale_y - pass->window.y;
}

static void hash_number(LayerPass *pass, double value) {
    pass->hash = hash_mix(pass->hash, (uint64_t)(int64_t)fmin(fmax(value * 256, -1e15), 1e15));
}

/* Draws a picture into a box that is given in the map's pixels. */
static void draw_in_box(LayerPass *pass, Quad quad, double left, double top, double width,
                        double height) {
    const TiledLayer *layer = pass->layer;
    quad.left = window_x(pass, left);
    quad.top = window_y(pass, top);
    quad.right = window_x(pass, left + width);
    quad.bottom = window_y(pass, top + height);
    quad.tint =
        pixel_with_alpha(layer->tint, (int)lround(pixel_alpha(layer->tint) * layer->opacity));
    if (pass->pixels_left > 0) {
        pass->pixels_left -= quad_paint(pass->image, &quad);
    }
}

static bool is_own(const Layers *layers, uint32_t gid) {
    const Tileset *tileset = layers->has_own ? tiled_tileset_of(layers->map, gid) : NULL;
    return tileset && tileset->is_own;
}

/* False where there is nothing to draw. */
static bool find_sprite(const Layers *layers, uint32_t gid, TiledSprite *sprite, Quad *quad) {
    const Tileset *tileset = tiled_tileset_of(layers->map, gid);
    if (!tileset || is_own(layers, gid)) {
        return false;
    }
    const Image *sheet = sheets_find(layers->sheets, &tileset->image);
    if (!tiled_sprite(layers->map, gid, sheet ? sheet->width : 0, sprite)) {
        return false;
    }
    sheet = sprite->image == &tileset->image ? sheet : sheets_find(layers->sheets, sprite->image);
    if (!sheet) {
        return false;
    }
    *quad = (Quad){sheet,
                   sprite->x,
                   sprite->y,
                   sprite->width ? sprite->width : sheet->width,
                   sprite->height ? sprite->height : sheet->height,
                   .swap_axes = gid & GID_FLIP_DIAGONAL,
                   .flip_x = gid & GID_FLIP_HORIZONTAL,
                   .flip_y = gid & GID_FLIP_VERTICAL};
    sprite->drawn_width = sprite->drawn_width ? sprite->drawn_width : quad->width;
    sprite->drawn_height = sprite->drawn_height ? sprite->drawn_height : quad->height;
    return true;
}

/* The game's own terrain is painted first, so what lies under it must be left out. */
static bool is_under_own_tile(const LayerPass *pass, int cell) {
    const TiledMap *map = pass->layers->map;
    const TiledLayer *end = map->layers.items + map->layers.count;
    for (const TiledLayer *above = pass->layer + 1; pass->layers->has_own && above < end; above++) {
        if (above->kind == LAYER_TILES && above->visible && above->opacity > 0 &&
            is_own(pass->layers, above->gids[cell])) {
            return true;
        }
    }
    return false;
}

static void pass_tile(LayerPass *pass, int x, int y) {
    const TiledMap *map = pass->layers->map;
    uint32_t gid = pass->layer->gids[y * map->width + x];
    TiledSprite sprite;
    Quad quad;
    if (!pass->image) {
        pass->hash = (pass->hash ^ pass->hash >> 29 ^ gid) * 0x100000001b3U;
    } else if (find_sprite(pass->layers, gid, &sprite, &quad) &&
               !is_under_own_tile(pass, y * map->width + x)) {
        int width = quad.swap_axes ? sprite.drawn_height : sprite.drawn_width;
        int height = quad.swap_axes ? sprite.drawn_width : sprite.drawn_height;
        draw_in_box(pass, quad, (double)x * map->tile_width + sprite.offset_x,
                    (y + 1.0) * map->tile_height - height + sprite.offset_y, width, height);
    }
}

static int cell_within(double cell, int size) {
    return (int)fmin(fmax(floor(cell), 0), size);
}

static void pass_tiles(LayerPass *pass) {
    const TiledMap *map = pass->layers->map;
    LayerWindow window = pass->window;
    int overhang = pass->layers->overhang;
    double x = -window_x(pass, 0) / window.cell_width;
    double y = -window_y(pass, 0) / window.cell_height;
    int left = cell_within(x - overhang, map->width);
    int top = cell_within(y - overhang, map->height);
    int right =
        cell_within(x + (double)window.width / window.cell_width + overhang + 1, map->width);
    int bottom =
        cell_within(y + (double)window.height / window.cell_height + overhang + 1, map->height);
    for (int row = 0; row < bottom - top; row++) {
        for (int column = 0; column < right - left; column++) {
            pass_tile(pass, map->draws_leftward ? right - 1 - column : left + column,
                      map->draws_upward ? bottom - 1 - row : top + row);
        }
    }
}

static void pass_object(LayerPass *pass, const TiledObject *object) {
    const TiledMap *map = pass->layers->map;
    double origin_x = (double)map->origin_x * map->tile_width;
    double origin_y = (double)map->origin_y * map->tile_height;
    TiledSprite sprite;
    Quad quad;
    if (!pass->image) {
        const double values[] = {object->gid,   object->left,   object->top,
                                 object->width, object->height, object->rotation};
        for (int i = 0; i < COUNT_OF(values); i++) {
            hash_number(pass, values[i]);
        }
    } else if (find_sprite(pass->layers, object->gid, &sprite, &quad)) {
        quad.degrees = object->rotation;
        quad.pivot_x = window_x(pass, object->x - origin_x);
        quad.pivot_y = window_y(pass, object->y - origin_y);
        /* The tileset's offset stretches with the object. */
        double offset_x = sprite.offset_x * object->width / sprite.drawn_width;
        double offset_y = sprite.offset_y * object->height / sprite.drawn_height;
        draw_in_box(pass, quad, object->left - origin_x + offset_x,
                    object->top - origin_y + offset_y, object->width, object->height);
    }
}

/* Squads and the like are drawn by the game, whatever tile stood for them in Tiled. */
static bool is_scenery(const TiledObject *object) {
    int class = object_class_of(object);
    return object->visible && (class == NONE || class_is_site(class));
}

static void pass_objects(LayerPass *pass) {
    const TiledMap *map = pass->layers->map;
    for (int i = 0; i < map->tile_objects.count; i++) {
        const TiledObject *object = map->tile_objects.items[i];
        if (&map->layers.items[object->layer] == pass->layer && is_scenery(object)) {
            pass_object(pass, object);
        }
    }
}

static void pass_image(LayerPass *pass) {
    const TiledLayer *layer = pass->layer;
    const TiledMap *map = pass->layers->map;
    const Image *image = sheets_find(pass->layers->sheets, &layer->image);
    if (!image || !pass->image) {
        hash_number(pass, layer->repeat_x + 2 * layer->repeat_y);
        return;
    }
    double left = -(double)map->origin_x * map->tile_width;
    double top = -(double)map->origin_y * map->tile_height;
    double width = image->width * pass->scale_x;
    double height = image->height * pass->scale_y;
    left -= layer->repeat_x ? ceil(window_x(pass, left) / width) * image->width : 0;
    top -= layer->repeat_y ? ceil(window_y(pass, top) / height) * image->height : 0;
    int columns = layer->repeat_x ? (int)fmin(pass->window.width / width + 2, REPEATS_MAX) : 1;
    int rows = layer->repeat_y ? (int)fmin(pass->window.height / height + 2, REPEATS_MAX) : 1;
    for (int row = 0; row < min_int(rows, REPEATS_MAX / columns); row++) {
        for (int column = 0; column < columns; column++) {
            draw_in_box(pass,
                        (Quad){.source = image, .width = image->width, .height = image->height},
                        left + column * image->width, top + row * image->height, image->width,
                        image->height);
        }
    }
}

static uint64_t pass_all(const Layers *layers, LayerWindow window, Image *image) {
    const TiledMap *map = layers->map;
    LayerPass pass = {layers,
                      NULL,
                      window,
                      (double)window.cell_width / map->tile_width,
                      (double)window.cell_height / map->tile_height,
                      image,
                      layers->identity,
                      (int64_t)window.width * window.height * OVERDRAW_MAX};
    for (int i = 0; i < map->layers.count; i++) {
        const TiledLayer *layer = pass.layer = &map->layers.items[i];
        if (!layer->visible || (layers->tiles_only && layer->kind != LAYER_TILES)) {
            continue;
        }
        const double values[] = {layer->opacity, layer->tint, layer->offset_x, layer->offset_y};
        for (int j = 0; j < COUNT_OF(values); j++) {
            hash_number(&pass, values[j]);
        }
        if (layer->kind == LAYER_TILES) {
            pass_tiles(&pass);
        } else if (layer->kind == LAYER_OBJECTS) {
            pass_objects(&pass);
        } else {
            pass_image(&pass);
        }
    }
    return pass.hash;
}

void layers_paint(const Layers *layers, LayerWindow window, Image *image) {
    pass_all(layers, window, image);
}

uint64_t layers_fingerprint(const Layers *layers, LayerWindow window) {
    return pass_all(layers, window, NULL);
}

Image layers_paint_tile(const TiledMap *map, Sheets *sheets, uint32_t gid, int size) {
    Image image = image_make(size, size);
    TiledSprite sprite;
    Quad quad;
    if (find_sprite(&(Layers){.map = map, .sheets = sheets}, gid, &sprite, &quad)) {
        double scale = (double)size / max_int(quad.width, quad.height);
        quad.left = (size - quad.width * scale) / 2;
        quad.top = (size - quad.height * scale) / 2;
        quad.right = size - quad.left;
        quad.bottom = size - quad.top;
        quad.tint = UINT32_MAX;
        quad_paint(&image, &quad);
    }
    return image;
}
