#include "editor/model/layers.h"

#include "content/tiled/json_shape.h"
#include "content/tiled/linked.h"
#include "content/tiled/tile_layers.h"
#include "editor/model/objects.h"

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
    uint32_t ground =
        layers_find_terrain(draft, rules_find(draft->rules, SECTION_TERRAIN, "plain"));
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

uint32_t layers_find_terrain(const Draft *draft, int terrain) {
    const char *id = rules_id(draft->rules, SECTION_TERRAIN, (Id)terrain);
    for (int i = 0; i < draft->map.tilesets.count; i++) {
        const Tileset *tileset = &draft->map.tilesets.items[i];
        for (int tile = 0; tileset->is_own && tile < tileset->described_count; tile++) {
            const TiledTile *described = &tileset->tiles[tile];
            if (described->terrain && text_find(described->terrain, &id, 1) == 0) {
                return tileset->first_gid + (uint32_t)described->id;
            }
        }
    }
    return 0;
}

/* Past every gid in use too, since a missing tileset does not say how many it has. */
static uint32_t first_free_gid(const TiledMap *map) {
    uint32_t last = 0;
    for (int i = 0; i < map->tilesets.count; i++) {
        const Tileset *tileset = &map->tilesets.items[i];
        int described = tileset->described_count;
        int count =
            max_int(tileset->tile_count, described ? tileset->tiles[described - 1].id + 1 : 1);
        last = tileset->first_gid + (uint32_t)max_int(1, count) - 1;
    }
    for (int i = 0; i < map->layers.count; i++) {
        const uint32_t *gids = map->layers.items[i].gids;
        for (int cell = 0; gids && cell < map->width * map->height; cell++) {
            last = (gids[cell] & GID_NUMBER) > last ? gids[cell] & GID_NUMBER : last;
        }
    }
    for (int i = 0; i < map->objects.count; i++) {
        uint32_t gid = map->objects.items[i].gid & GID_NUMBER;
        last = gid > last ? gid : last;
    }
    return last + 1;
}

static Node *add_tileset(TiledMap *map) {
    int place = 0;
    while (place < map->root->children.count &&
           !layer_type_of_tag(map->root->children.items[place]->tag)) {
        place++;
    }
    Node *tileset = node_insert(map->root, place, node_new("tileset"));
    node_set_number(tileset, "firstgid", first_free_gid(map));
    return tileset;
}

static void add_single_terrain(TiledMap *map, const char *id) {
    Node *tileset = add_tileset(map);
    node_set(tileset, "name", OWN_TILESET_NAME);
    node_set_number(tileset, "tilewidth", map->tile_width);
    node_set_number(tileset, "tileheight", map->tile_height);
    node_set_number(tileset, "tilecount", 1);
    node_set_number(tileset, "columns", 0);
    Node *tile = node_append(tileset, node_new("tile"));
    node_set_number(tile, "id", 0);
    node_set_property(tile, "terrain", NULL, id);
}

uint32_t layers_provide_terrain(Draft *draft, int terrain, const char *data_folder) {
    TiledMap *map = &draft->map;
    bool has_own = false;
    for (int i = 0; i < map->tilesets.count; i++) {
        has_own |= map->tilesets.items[i].is_own;
    }
    if (!has_own) {
        Path file = path_absolute(path_join(data_folder, OWN_TILESET_FILE).text);
        node_set(add_tileset(map), "source", path_relative(map->folder.text, file.text).text);
        draft_refresh(draft);
    }
    if (!layers_find_terrain(draft, terrain)) {
        add_single_terrain(map, rules_id(draft->rules, SECTION_TERRAIN, (Id)terrain));
        draft_refresh(draft);
    }
    return layers_find_terrain(draft, terrain);
}
