#include <math.h>
#include <string.h>

#include "content/tiled/legacy.h"
#include "content/tiled/linked.h"
#include "content/tiled/paths.h"
#include "content/tiled/reading.h"

enum { RGB_DIGITS = 6, ARGB_DIGITS = 8 };

uint32_t colour_read(const char *text, uint32_t fallback) {
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != RGB_DIGITS && digits != ARGB_DIGITS)) {
        return fallback;
    }
    return (uint32_t)strtoul(text, NULL, 16) | (digits == RGB_DIGITS ? 0xff000000U : 0);
}

uint32_t gid_read(const Node *node, const char *name) {
    return (uint32_t)fmax(0, fmin(UINT32_MAX, node_number(node, name, 0)));
}

static int pixels_of(const Node *node, const char *name, int fallback) {
    return clamp_int(node_int(node, name, fallback), 0, TILED_PIXELS_MAX);
}

TiledImage image_read(TiledMap *map, const Node *image, const char *folder) {
    const char *source = node_text(image, "source", "");
    uint32_t key = colour_read(node_text(image, "trans", ""), 0);
    return (TiledImage){
        .path = *source ? arena_copy_text(&map->arena, paths_resolve(folder, source).text) : NULL,
        .width = pixels_of(image, "width", 0),
        .height = pixels_of(image, "height", 0),
        .has_key = key != 0,
        .key = key & 0xffffffU,
    };
}

static int compare_tiles(const void *a, const void *b) {
    return ((const TiledTile *)a)->id - ((const TiledTile *)b)->id;
}

static void read_tiles(TiledMap *map, Tileset *tileset, const char *folder) {
    const Node *node = tileset->node;
    tileset->tiles = arena_alloc(&map->arena, (size_t)node->children.count, sizeof(TiledTile));
    for (int i = 0; i < node->children.count; i++) {
        const Node *child = node->children.items[i];
        if (node_is(child, "tile")) {
            const char *terrain = node_property(child, "terrain");
            tileset->tiles[tileset->described_count++] = (TiledTile){
                .id = node_int(child, "id", 0),
                .terrain = terrain && *terrain ? terrain : NULL,
                .image = image_read(map, node_child(child, "image"), folder),
                .node = child,
            };
        }
    }
    qsort(tileset->tiles, (size_t)tileset->described_count, sizeof(TiledTile), compare_tiles);
}

/* How many tiles fit along one side of the picture. */
static int tiles_across(const Tileset *tileset, int picture, int tile) {
    return tile ? max_int(0, picture - tileset->margin + tileset->spacing) /
                      (tile + tileset->spacing)
                : 0;
}

static void read_definition(TiledMap *map, Tileset *tileset, const char *folder) {
    const Node *node = tileset->node;
    const Node *offset = node_child(node, "tileoffset");
    tileset->name = node_text(node, "name", "");
    tileset->tile_width = pixels_of(node, "tilewidth", 0);
    tileset->tile_height = pixels_of(node, "tileheight", 0);
    tileset->margin = pixels_of(node, "margin", 0);
    tileset->spacing = pixels_of(node, "spacing", 0);
    tileset->offset_x = clamp_int(node_int(offset, "x", 0), -TILED_PIXELS_MAX, TILED_PIXELS_MAX);
    tileset->offset_y = clamp_int(node_int(offset, "y", 0), -TILED_PIXELS_MAX, TILED_PIXELS_MAX);
    tileset->image = image_read(map, node_child(node, "image"), folder);
    legacy_measure_image(&tileset->image);
    read_tiles(map, tileset, folder);
    int columns = tiles_across(tileset, tileset->image.width, tileset->tile_width);
    int rows = tiles_across(tileset, tileset->image.height, tileset->tile_height);
    tileset->columns = !tileset->image.path ? 0 : columns ? columns : pixels_of(node, "columns", 0);
    int count = tileset->image.path ? columns * rows : tileset->described_count;
    tileset->tile_count = max_int(0, node_int(node, "tilecount", count));
    tileset->is_own = text_equal_any_case(tileset->name, OWN_TILESET_NAME) &&
                      tileset->described_count && tileset->tiles[0].terrain;
}

static Tileset read_tileset(TiledMap *map, const Node *reference) {
    const char *source = node_get(reference, "source");
    Tileset tileset = {.node = reference};
    const char *folder = map->folder.text;
    if (source) {
        const LinkedFile *file = linked_open(map, folder, source, "tileset");
        for (int i = 0; i < map->tilesets.count; i++) {
            if (map->tilesets.items[i].path == file->path) {
                return map->tilesets.items[i];
            }
        }
        tileset = (Tileset){.path = file->path, .is_missing = !file->root};
        tileset.node = file->root ? file->root : reference;
        folder = file->folder;
    }
    read_definition(map, &tileset, folder);
    return tileset;
}

static int compare_tilesets(const void *a, const void *b) {
    uint32_t first = ((const Tileset *)a)->first_gid;
    uint32_t second = ((const Tileset *)b)->first_gid;
    return (first > second) - (first < second);
}

void tilesets_read(TiledMap *map) {
    for (int i = 0; i < map->root->children.count; i++) {
        const Node *child = map->root->children.items[i];
        if (node_is(child, "tileset")) {
            Tileset tileset = read_tileset(map, child);
            tileset.first_gid = (uint32_t)max_int(1, node_int(child, "firstgid", 1));
            ARRAY_PUSH(&map->tilesets, tileset);
        }
    }
    if (map->tilesets.count) {
        qsort(map->tilesets.items, (size_t)map->tilesets.count, sizeof(Tileset), compare_tilesets);
    }
}

const Tileset *tiled_tileset_of(const TiledMap *map, uint32_t gid) {
    int low = 0;
    for (int high = map->tilesets.count; low < high;) {
        int middle = (low + high) / 2;
        if (map->tilesets.items[middle].first_gid <= (gid & GID_NUMBER)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low ? &map->tilesets.items[low - 1] : NULL;
}

static const TiledTile *find_tile(const Tileset *tileset, int id) {
    return bsearch(&(TiledTile){.id = id}, tileset->tiles, (size_t)tileset->described_count,
                   sizeof(TiledTile), compare_tiles);
}

const TiledTile *tiled_tile_of(const TiledMap *map, uint32_t gid) {
    const Tileset *tileset = tiled_tileset_of(map, gid);
    return tileset ? find_tile(tileset, (int)((gid & GID_NUMBER) - tileset->first_gid)) : NULL;
}

static bool cut_from_sheet(const Tileset *tileset, int id, int image_width, TiledSprite *out) {
    int columns =
        image_width ? tiles_across(tileset, image_width, tileset->tile_width) : tileset->columns;
    int step_y = tileset->tile_height + tileset->spacing;
    if (columns == 0 || tileset->tile_height == 0 || id < 0 ||
        id / columns > TILED_PIXELS_MAX / step_y) {
        return false;
    }
    out->image = &tileset->image;
    out->x = tileset->margin + id % columns * (tileset->tile_width + tileset->spacing);
    out->y = tileset->margin + id / columns * step_y;
    out->width = tileset->tile_width;
    out->height = tileset->tile_height;
    return true;
}

/* The tileset's offset stretches with the tile. */
static void fit_to_grid(const TiledMap *map, const Tileset *tileset, TiledSprite *sprite) {
    sprite->drawn_width = map->tile_width;
    sprite->drawn_height = map->tile_height;
    if (!sprite->width || !sprite->height) {
        return;
    }
    double scale_x = (double)map->tile_width / sprite->width;
    double scale_y = (double)map->tile_height / sprite->height;
    if (text_equal(node_text(tileset->node, "fillmode", ""), "preserve-aspect-fit")) {
        scale_x = scale_y = fmin(scale_x, scale_y);
    }
    sprite->drawn_width = (int)lround(sprite->width * scale_x);
    sprite->drawn_height = (int)lround(sprite->height * scale_y);
    sprite->offset_x =
        (int)lround(sprite->offset_x * scale_x) + (map->tile_width - sprite->drawn_width) / 2;
    sprite->offset_y =
        (int)lround(sprite->offset_y * scale_y) - (map->tile_height - sprite->drawn_height) / 2;
}

bool tiled_sprite(const TiledMap *map, uint32_t gid, int image_width, TiledSprite *out) {
    const Tileset *tileset = tiled_tileset_of(map, gid);
    if (!tileset) {
        return false;
    }
    int id = (int)((gid & GID_NUMBER) - tileset->first_gid);
    const TiledTile *tile = find_tile(tileset, id);
    id = tile ? node_int(node_child(node_child(tile->node, "animation"), "frame"), "tileid", id)
              : id;
    tile = find_tile(tileset, id);
    *out = (TiledSprite){.offset_x = tileset->offset_x, .offset_y = tileset->offset_y};
    if (tile && tile->image.path) {
        out->image = &tile->image;
        out->x = pixels_of(tile->node, "x", 0);
        out->y = pixels_of(tile->node, "y", 0);
        out->width = pixels_of(tile->node, "width", tile->image.width);
        out->height = pixels_of(tile->node, "height", tile->image.height);
    } else if (!tileset->image.path || !cut_from_sheet(tileset, id, image_width, out)) {
        return false;
    }
    out->drawn_width = out->width;
    out->drawn_height = out->height;
    if (text_equal(node_text(tileset->node, "tilerendersize", ""), "grid")) {
        fit_to_grid(map, tileset, out);
    }
    return true;
}
