#include "editor/layers.h"

#include "content/tiled/json_shape.h"
#include "content/tiled/tile_layers.h"
#include "editor/objects.h"
#include "editor/own_tileset.h"

int layers_topmost_open(const Draft *draft, LayerKind kind) {
    for (int i = draft->map.layers.count - 1; i >= 0; i--) {
        const TiledLayer *layer = &draft->map.layers.items[i];
        if (layer->kind == kind && layer->visible && !layer->locked) {
            return i;
        }
    }
    return NONE;
}

static int tile_layer_count(const TiledMap *map) {
    int count = 0;
    for (int i = 0; i < map->layers.count; i++) {
        count += map->layers.items[i].kind == LAYER_TILES;
    }
    return count;
}

bool layers_can_add(const Draft *draft, LayerKind kind) {
    const TiledMap *map = &draft->map;
    return map->layers.count < TILED_LAYERS_MAX &&
           (tile_layer_count(map) + (kind == LAYER_TILES)) * map->width * map->height <=
               TILED_CELLS_MAX;
}

bool layers_can_resize(const Draft *draft, int width, int height) {
    return min_int(width, height) >= 1 && max_int(width, height) <= TILED_SIZE_MAX &&
           tile_layer_count(&draft->map) * width * height <= TILED_CELLS_MAX;
}

static int index_of(const TiledMap *map, const Node *node) {
    for (int i = 0; i < map->layers.count; i++) {
        if (map->layers.items[i].node == node) {
            return i;
        }
    }
    return NONE;
}

static int highest_layer_id(const Node *group) {
    int highest = 0;
    for (int i = 0; i < group->children.count; i++) {
        const Node *child = group->children.items[i];
        if (layer_type_of_tag(child->tag)) {
            highest = max_int(highest, max_int(node_int(child, "id", 0), highest_layer_id(child)));
        }
    }
    return highest;
}

int layers_add(Draft *draft, LayerKind kind, const char *name) {
    TiledMap *map = &draft->map;
    int id = max_int(node_int(map->root, "nextlayerid", 1), highest_layer_id(map->root) + 1);
    Node *layer = node_append(map->root, node_new(kind == LAYER_TILES ? "layer" : "objectgroup"));
    node_set_number(map->root, "nextlayerid", id + 1);
    node_set_number(layer, "id", id);
    node_set(layer, "name", name);
    if (kind == LAYER_TILES) {
        node_set_number(layer, "width", map->width);
        node_set_number(layer, "height", map->height);
        node_set(node_append(layer, node_new("data")), "encoding", "csv");
        node_set_cells(layer, cells_new(map->width, map->height));
    }
    draft_refresh(draft);
    return index_of(map, layer);
}

void layers_remove(Draft *draft, int layer) {
    for (int i = 0; i < draft->map.objects.count; i++) {
        if (draft->map.objects.items[i].layer == layer) {
            objects_forget(draft, &draft->map.objects.items[i]);
        }
    }
    const TiledLayer *removed = &draft->map.layers.items[layer];
    node_free(node_detach(removed->parent, removed->node));
    draft_refresh(draft);
}

int layers_move(Draft *draft, int layer, int by) {
    Node *node = draft->map.layers.items[layer].node;
    Node *parent = draft->map.layers.items[layer].parent;
    for (int to = node_index(parent, node) + by; to >= 0 && to < parent->children.count; to += by) {
        if (layer_type_of_tag(parent->children.items[to]->tag)) {
            node_insert(parent, to, node_detach(parent, node));
            break;
        }
    }
    draft_refresh(draft);
    return index_of(&draft->map, node);
}

void layers_rename(Draft *draft, int layer, const char *name) {
    node_set(draft->map.layers.items[layer].node, "name", name);
    draft_refresh(draft);
}

/* Removes the attribute from `layer` and from each group between it and `group`. */
static bool clear_along(Node *group, const Node *layer, const char *name) {
    for (int i = 0; i < group->children.count; i++) {
        Node *child = group->children.items[i];
        if (child == layer || (node_is(child, "group") && clear_along(child, layer, name))) {
            node_set(child, name, NULL);
            return true;
        }
    }
    return false;
}

static void set_flag(Draft *draft, int layer, const char *name, const char *unusual) {
    Node *node = draft->map.layers.items[layer].node;
    if (unusual) {
        node_set(node, name, unusual);
    } else {
        clear_along(draft->map.root, node, name);
    }
    draft_refresh(draft);
}

void layers_set_visible(Draft *draft, int layer, bool visible) {
    set_flag(draft, layer, "visible", visible ? NULL : "0");
}

void layers_set_locked(Draft *draft, int layer, bool locked) {
    set_flag(draft, layer, "locked", locked ? "1" : NULL);
}

static void reframe_cells(Node *layer, Area frame, uint32_t ground) {
    Cells *cells = cells_new(frame.width, frame.height);
    for (int i = 0; i < area_tile_count(frame); i++) {
        cells->gids[i] = ground;
    }
    cells_paste(cells, layer->cells, -frame.at.x, -frame.at.y);
    node_set_cells(layer, cells);
}

static void shift(Node *node, const char *x, const char *y, double by_x, double by_y) {
    if (by_x != 0 || by_y != 0) {
        node_set_number(node, x, node_number(node, x, 0) + by_x);
        node_set_number(node, y, node_number(node, y, 0) + by_y);
    }
}

static void remove_objects_outside(Draft *draft, Area frame) {
    TiledMap *map = &draft->map;
    for (int i = map->objects.count - 1; i >= 0; i--) {
        const TiledObject *object = &map->objects.items[i];
        Area area = object_area(map, object);
        if (object_class_of(object) != NONE && area_overlaps(area, draft_area(draft)) &&
            !area_overlaps(area, frame)) {
            objects_remove(draft, object->id);
        }
    }
}

void layers_resize(Draft *draft, Area frame) {
    TiledMap *map = &draft->map;
    remove_objects_outside(draft, frame);
    /* An infinite map keeps its coordinates, so nothing on it needs to move. */
    bool is_infinite = node_int(map->root, "infinite", 0);
    double by_x = is_infinite ? 0 : -frame.at.x * map->tile_width;
    double by_y = is_infinite ? 0 : -frame.at.y * map->tile_height;
    uint32_t ground = own_tileset_find(draft, rules_find(draft->rules, SECTION_TERRAIN, "plain"));
    for (int i = 0; i < map->layers.count; i++) {
        const TiledLayer *layer = &map->layers.items[i];
        if (layer->kind == LAYER_TILES) {
            reframe_cells(layer->node, frame, ground);
            ground = 0;
        } else if (layer->kind == LAYER_IMAGE) {
            shift(layer->node, "offsetx", "offsety", by_x, by_y);
        }
    }
    for (int i = 0; i < map->objects.count; i++) {
        shift(map->objects.items[i].node, "x", "y", by_x, by_y);
    }
    tile_layers_set_box(map->root,
                        (TiledBox){map->origin_x + frame.at.x, map->origin_y + frame.at.y,
                                   frame.width, frame.height});
    draft_refresh(draft);
}
