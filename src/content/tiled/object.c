#include <math.h>
#include <string.h>

#include "content/tiled/linked.h"
#include "content/tiled/reading.h"

/* Far outside any map, and small enough for a Tile. */
#define CELL_FAR 8192.0
#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

/* The object's own node if it has the attribute, and otherwise its template's. */
static const Node *holder_of(const TiledObject *object, const char *name) {
    return node_get(object->node, name) ? object->node : object->template_node;
}

static const char *class_of(const Node *node) {
    const char *type = node_text(node, "type", "");
    return *type ? type : node_text(node, "class", "");
}

static const Node *find_tile_node(const Node *tileset, uint32_t id) {
    for (int i = 0; tileset && i < tileset->children.count; i++) {
        const Node *tile = tileset->children.items[i];
        if (node_is(tile, "tile") && gid_read(tile, "id") == id) {
            return tile;
        }
    }
    return NULL;
}

/* A template's gid counts from the template's own first gid. Returns the tile's tileset. */
static const Node *adopt_tile(TiledMap *map, TiledObject *object, const LinkedFile *template) {
    const Node *reference = node_child(template->root, "tileset");
    const char *source = node_get(reference, "source");
    uint32_t gid = gid_read(object->template_node, "gid");
    uint32_t first = gid_read(reference, "firstgid");
    if (!source || (gid & GID_NUMBER) < first) {
        return NULL;
    }
    uint32_t id = (gid & GID_NUMBER) - first;
    const LinkedFile *file = linked_find(map, template->folder, source);
    for (int i = 0; file && i < map->tilesets.count; i++) {
        if (map->tilesets.items[i].path == file->path) {
            object->gid = (map->tilesets.items[i].first_gid + id) | (gid & ~GID_NUMBER);
            const TiledTile *tile = tiled_tile_of(map, object->gid);
            object->tile_node = tile ? tile->node : NULL;
            return file->root;
        }
    }
    file = linked_open(map, template->folder, source, "tileset");
    object->tile_node = find_tile_node(file->root, id);
    return file->root;
}

static void place_tile(const TiledMap *map, TiledObject *object, const Node *tileset) {
    TiledSprite sprite;
    if (tiled_sprite(map, object->gid, 0, &sprite)) {
        object->width = object->width != 0 ? object->width : sprite.width;
        object->height = object->height != 0 ? object->height : sprite.height;
    }
    const char *anchor = node_text(tileset, "objectalignment", "unspecified");
    anchor = text_equal(anchor, "unspecified") ? "bottomleft" : anchor;
    object->left -= object->width * (strstr(anchor, "left")    ? 0
                                     : strstr(anchor, "right") ? 1
                                                               : 0.5);
    object->top -= object->height * (strstr(anchor, "top")      ? 0
                                     : strstr(anchor, "bottom") ? 1
                                                                : 0.5);
}

static void place_polygon(TiledObject *object, const char *points) {
    double low[] = {INFINITY, INFINITY};
    double high[] = {-INFINITY, -INFINITY};
    for (int axis = 0;; axis = !axis) {
        char *end;
        double value = strtod(points, &end);
        if (end == points || !isfinite(value)) {
            break;
        }
        low[axis] = fmin(low[axis], value);
        high[axis] = fmax(high[axis], value);
        points = end + (*end == ',');
    }
    if (low[1] <= high[1]) {
        object->left += low[0];
        object->top += low[1];
        object->width = high[0] - low[0];
        object->height = high[1] - low[1];
    }
}

static const char *points_of(const Node *node) {
    const Node *polygon = node_child(node, "polygon");
    return node_get(polygon ? polygon : node_child(node, "polyline"), "points");
}

static void read_shape(TiledMap *map, TiledObject *object, const LinkedFile *template) {
    object->x = object->left = node_number(object->node, "x", 0);
    object->y = object->top = node_number(object->node, "y", 0);
    object->width = node_number(holder_of(object, "width"), "width", 0);
    object->height = node_number(holder_of(object, "height"), "height", 0);
    object->rotation = node_number(holder_of(object, "rotation"), "rotation", 0);
    object->gid = gid_read(object->node, "gid");
    if (object->gid) {
        const Tileset *tileset = tiled_tileset_of(map, object->gid);
        const TiledTile *tile = tiled_tile_of(map, object->gid);
        object->tile_node = tile ? tile->node : NULL;
        place_tile(map, object, tileset ? tileset->node : NULL);
    } else if (template && gid_read(object->template_node, "gid")) {
        place_tile(map, object, adopt_tile(map, object, template));
    } else if (points_of(object->node) || points_of(object->template_node)) {
        place_polygon(object,
                      points_of(points_of(object->node) ? object->node : object->template_node));
    }
}

static TiledObject read_object(TiledMap *map, Node *node) {
    const char *source = node_get(node, "template");
    const LinkedFile *template =
        source ? linked_open(map, map->folder.text, source, "template") : NULL;
    TiledObject object = {
        .id = node_int(node, "id", 0),
        .layer = map->layers.count - 1,
        .node = node,
        .template_node = template ? node_child(template->root, "object") : NULL,
    };
    object.name = node_text(node, "name", "");
    object.name = *object.name ? object.name : node_text(object.template_node, "name", "");
    object.visible = node_int(holder_of(&object, "visible"), "visible", 1);
    read_shape(map, &object, template);
    object.class_name = *class_of(node)                   ? class_of(node)
                        : *class_of(object.template_node) ? class_of(object.template_node)
                                                          : class_of(object.tile_node);
    return object;
}

void objects_read(TiledMap *map) {
    const Node *layer = map->layers.items[map->layers.count - 1].node;
    for (int i = 0; i < layer->children.count; i++) {
        if (node_is(layer->children.items[i], "object")) {
            TiledObject object = read_object(map, layer->children.items[i]);
            ARRAY_PUSH(&map->objects, object);
        }
    }
}

/* Objects at the same height keep the file's order. */
static int compare_heights(const void *first, const void *second) {
    const TiledObject *a = *(const TiledObject *const *)first;
    const TiledObject *b = *(const TiledObject *const *)second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a > b) - (a < b);
}

void objects_order(TiledMap *map) {
    for (int layer = 0, next = 0; layer < map->layers.count; layer++) {
        int first = map->tile_objects.count;
        for (; next < map->objects.count && map->objects.items[next].layer == layer; next++) {
            if (map->objects.items[next].gid) {
                ARRAY_PUSH(&map->tile_objects, &map->objects.items[next]);
            }
        }
        if (map->layers.items[layer].sorts_by_y && map->tile_objects.count > first) {
            qsort(map->tile_objects.items + first, (size_t)(map->tile_objects.count - first),
                  sizeof *map->tile_objects.items, compare_heights);
        }
    }
}

const char *tiled_object_property(const TiledObject *object, const char *name) {
    const char *value = node_property(object->node, name);
    value = value ? value : node_property(object->template_node, name);
    return value ? value : node_property(object->tile_node, name);
}

/* An object's bounding box after rotation, in cells from the map's top left. */
typedef struct Extent {
    double x; /* of its centre */
    double y;
    double half_width;
    double half_height;
} Extent;

static Extent extent_of(const TiledMap *map, const TiledObject *object) {
    const TiledLayer *layer = &map->layers.items[object->layer];
    double cosine = cos(object->rotation * RADIANS_PER_DEGREE);
    double sine = sin(object->rotation * RADIANS_PER_DEGREE);
    double across = object->left + object->width / 2 - object->x;
    double down = object->top + object->height / 2 - object->y;
    double x = object->x + layer->offset_x + across * cosine - down * sine;
    double y = object->y + layer->offset_y + across * sine + down * cosine;
    return (Extent){
        x / map->tile_width - map->origin_x,
        y / map->tile_height - map->origin_y,
        (fabs(object->width * cosine) + fabs(object->height * sine)) / 2 / map->tile_width,
        (fabs(object->width * sine) + fabs(object->height * cosine)) / 2 / map->tile_height,
    };
}

static int cell_at(double position) {
    return (int)floor(fmax(-CELL_FAR, fmin(CELL_FAR, position)));
}

TiledBox tiled_object_place(const TiledMap *map, const TiledObject *object, int size) {
    Extent extent = extent_of(map, object);
    /* Anything smaller than the block marks its top left cell. */
    double reach = (size - 1) / 2.0;
    return (TiledBox){cell_at(extent.x - (extent.half_width > reach ? reach : 0)),
                      cell_at(extent.y - (extent.half_height > reach ? reach : 0)), size, size};
}

TiledBox tiled_object_box(const TiledMap *map, const TiledObject *object) {
    Extent extent = extent_of(map, object);
    int left = cell_at(extent.x - extent.half_width + 0.5);
    int top = cell_at(extent.y - extent.half_height + 0.5);
    int width = cell_at(extent.x + extent.half_width + 0.5) - left;
    int height = cell_at(extent.y + extent.half_height + 0.5) - top;
    return (TiledBox){width ? left : cell_at(extent.x), height ? top : cell_at(extent.y),
                      max_int(1, width), max_int(1, height)};
}
