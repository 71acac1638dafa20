#include "content/tiled/map.h"

#include <math.h>
#include <string.h>

#include "content/tiled/formats.h"
#include "content/tiled/legacy.h"
#include "content/tiled/linked.h"
#include "content/tiled/reading.h"
#include "content/tiled/tile_layers.h"

enum { TILE_PIXELS_MAX = 1 << 14, TILESETS_MAX = 1024 };

#define NO_TINT 0xffffffffU
#define OFFSET_MAX 1e7

static uint32_t multiply_colours(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    }
    return product;
}

static double add_offset(double outer, double inner) {
    return fmax(-OFFSET_MAX, fmin(OFFSET_MAX, outer + inner));
}

static TiledLayer layer_inside(const TiledLayer *group, Node *node) {
    return (TiledLayer){
        .name = node_text(node, "name", ""),
        .visible = group->visible && node_int(node, "visible", 1),
        .locked = group->locked || node_int(node, "locked", 0),
        .opacity = group->opacity * fmax(0, fmin(1, node_number(node, "opacity", 1))),
        .tint =
            multiply_colours(group->tint, colour_read(node_text(node, "tintcolor", ""), NO_TINT)),
        .offset_x = add_offset(group->offset_x, node_number(node, "offsetx", 0)),
        .offset_y = add_offset(group->offset_y, node_number(node, "offsety", 0)),
        .node = node,
        .parent = group->node,
    };
}

static void read_image_layer(TiledMap *map, TiledLayer *layer) {
    layer->kind = LAYER_IMAGE;
    layer->image = image_read(map, node_child(layer->node, "image"), map->folder.text);
    layer->repeat_x = node_int(layer->node, "repeatx", 0);
    layer->repeat_y = node_int(layer->node, "repeaty", 0);
}

static void read_layers(TiledMap *map, const TiledLayer *group) {
    for (int i = 0; i < group->node->children.count; i++) {
        Node *node = group->node->children.items[i];
        TiledLayer layer = layer_inside(group, node);
        if (node_is(node, "group")) {
            read_layers(map, &layer);
        } else if (node->cells) {
            layer.gids = node->cells->gids;
            ARRAY_PUSH(&map->layers, layer);
        } else if (node_is(node, "imagelayer")) {
            read_image_layer(map, &layer);
            ARRAY_PUSH(&map->layers, layer);
        } else if (node_is(node, "objectgroup")) {
            layer.kind = LAYER_OBJECTS;
            layer.sorts_by_y = !text_equal(node_text(node, "draworder", ""), "index");
            ARRAY_PUSH(&map->layers, layer);
            objects_read(map);
        }
    }
}

void tiled_refresh(TiledMap *map) {
    arena_free(&map->arena);
    map->tilesets.count = map->layers.count = map->objects.count = map->faults.count = 0;
    map->tile_objects.count = 0;
    map->linked_size = 0;
    TiledBox box = tile_layers_box(map->root);
    map->origin_x = box.x;
    map->origin_y = box.y;
    map->width = box.width;
    map->height = box.height;
    map->tile_width = node_int(map->root, "tilewidth", 0);
    map->tile_height = node_int(map->root, "tileheight", 0);
    map->draws_leftward = strstr(node_text(map->root, "renderorder", ""), "left") != NULL;
    map->draws_upward = strstr(node_text(map->root, "renderorder", ""), "up") != NULL;
    map->background = colour_read(node_text(map->root, "backgroundcolor", ""), 0);
    tilesets_read(map);
    read_layers(map,
                &(TiledLayer){.visible = true, .opacity = 1, .tint = NO_TINT, .node = map->root});
    objects_order(map);
}

static bool check_header(const Node *root, Error *error) {
    if (!node_is(root, "map")) {
        return node_is(root, "tileset") || node_is(root, "template")
                   ? error_set(error, "this is a {kind}, not a map", TEXT_ARG("kind", root->tag))
                   : error_set(error, "this is not a Tiled map");
    }
    const char *orientation = node_text(root, "orientation", "orthogonal");
    if (!text_equal_any_case(orientation, "orthogonal")) {
        return error_set(error, "the map is {orientation}, and Tercet reads only orthogonal maps",
                         TEXT_ARG("orientation", orientation));
    }
    int tilesets = 0;
    for (int i = 0; i < root->children.count; i++) {
        tilesets += node_is(root->children.items[i], "tileset");
    }
    if (tilesets > TILESETS_MAX) {
        return error_set(error, "it has more tilesets than the limit of {most}",
                         INT_ARG("most", TILESETS_MAX));
    }
    return true;
}

static bool check_tile_size(const Node *root, Error *error) {
    int width = node_int(root, "tilewidth", 0);
    int height = node_int(root, "tileheight", 0);
    return (min_int(width, height) >= 1 && max_int(width, height) <= TILE_PIXELS_MAX) ||
           error_set(error, "its tilewidth and tileheight must be whole numbers from 1 to {most}",
                     INT_ARG("most", TILE_PIXELS_MAX));
}

bool tiled_parse(TiledMap *map, const char *text, const char *folder, Error *error) {
    *map = (TiledMap){.root = tree_read(text, error), .folder = path_absolute(folder)};
    if (!map->root || !check_header(map->root, error) || !tile_layers_unpack(map->root, error) ||
        !check_tile_size(map->root, error)) {
        tiled_free(map);
        return false;
    }
    tiled_refresh(map);
    legacy_modernise(map);
    tiled_refresh(map);
    return true;
}

bool tiled_read(TiledMap *map, const char *path, Error *error) {
    *map = (TiledMap){0};
    Buffer text = {0};
    bool ok = legacy_read_text(path, &text, error) &&
              (tiled_parse(map, buffer_text(&text), path_folder(path).text, error) ||
               error_prefix_text(error, path));
    buffer_free(&text);
    return ok;
}

void tiled_free(TiledMap *map) {
    for (int i = 0; i < map->files.count; i++) {
        linked_free(map->files.items[i]);
    }
    node_free(map->root);
    free(map->files.items);
    free(map->tilesets.items);
    free(map->layers.items);
    free(map->objects.items);
    free(map->tile_objects.items);
    free(map->faults.items);
    arena_free(&map->arena);
    *map = (TiledMap){0};
}
