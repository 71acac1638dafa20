#include "content/tiled/legacy.h"

#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/utf8.h"

enum { ENCODING_NAME_MAX = 40 };

/* A PNG's signature and the start of its first chunk. The width and height come next. */
#define PNG_START "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
enum {
    PNG_WIDTH_AT = sizeof PNG_START - 1,
    PNG_HEIGHT_AT = PNG_WIDTH_AT + 4,
    PNG_HEAD_SIZE = PNG_HEIGHT_AT + 4
};

static bool find_declared_encoding(const char *text, char name[ENCODING_NAME_MAX]) {
    const char *end = strncmp(text, "<?xml", strlen("<?xml")) == 0 ? strstr(text, "?>") : NULL;
    const char *key = end ? strstr(text, "encoding") : NULL;
    return key && key < end && sscanf(key, "encoding = %*1[\"']%39[A-Za-z0-9._-]", name) == 1;
}

bool legacy_read_text(const char *path, Buffer *out, Error *error) {
    if (!file_read(path, FILE_MIB_MAX, out, error)) {
        return false;
    }
    /* UTF-8 comes first, since a file that was converted by hand still declares its old encoding.
     */
    char encoding[ENCODING_NAME_MAX];
    return utf8_convert(out, "UTF-8", error) ||
           (find_declared_encoding(buffer_text(out), encoding) &&
            utf8_convert(out, encoding, error)) ||
           error_prefix_text(error, path);
}

static int png_side(const uint8_t *bytes) {
    return bytes[0] || bytes[1] ? 0 : min_int(bytes[2] << 8 | bytes[3], TILED_PIXELS_MAX);
}

void legacy_measure_image(TiledImage *image) {
    if (!image->path || (image->width && image->height)) {
        return;
    }
    Buffer head = file_read_part(image->path, 0, PNG_HEAD_SIZE);
    if (head.size == PNG_HEAD_SIZE && memcmp(head.data, PNG_START, PNG_WIDTH_AT) == 0) {
        image->width = png_side((uint8_t *)head.data + PNG_WIDTH_AT);
        image->height = png_side((uint8_t *)head.data + PNG_HEIGHT_AT);
    }
    buffer_free(&head);
}

/* Objects had no ids before Tiled 0.11. They are numbered as Tiled would, unless those are
 * taken. */
static void number_objects(TiledMap *map) {
    int next = max_int(1, node_int(map->root, "nextobjectid", 1));
    int missing = 0;
    int highest = 0;
    for (int i = 0; i < map->objects.count; i++) {
        missing += map->objects.items[i].id <= 0;
        highest = max_int(highest, map->objects.items[i].id);
    }
    for (int i = 0; i < map->objects.count; i++) {
        if (in_range(map->objects.items[i].id, next, next + missing - 1)) {
            next = highest + 1;
        }
    }
    for (int i = 0; i < map->objects.count; i++) {
        if (map->objects.items[i].id <= 0) {
            node_set_number(map->objects.items[i].node, "id", next++);
        }
    }
    next = max_int(next, highest + 1);
    if (node_int(map->root, "nextobjectid", 1) < next) {
        node_set_number(map->root, "nextobjectid", next);
    }
}

/* Only Tiled 1.9 writes `class`, and every version reads `type`. */
static void move_class_to_type(Node *object) {
    if (node_get(object, "class") && !*node_text(object, "type", "")) {
        node_set(object, "type", node_get(object, "class"));
        node_set(object, "class", NULL);
    }
}

/* Old files give a tile object no size, which Tiled's JSON reader would take for 0. */
static void state_size(const TiledObject *object) {
    if (node_get(object->node, "gid") && !object->template_node && object->width > 0 &&
        node_number(object->node, "width", 0) == 0) {
        node_set_number(object->node, "width", object->width);
        node_set_number(object->node, "height", object->height);
    }
}

/* Before Tiled 0.14, a layer had an x and y in place of an offset. The unit is given in pixels. */
static void move_place_to_offset(Node *layer, int unit_width, int unit_height) {
    double x = node_number(layer, "x", 0) * unit_width;
    double y = node_number(layer, "y", 0) * unit_height;
    if ((x != 0 || y != 0) && !node_get(layer, "offsetx")) {
        node_set_number(layer, "offsetx", x);
        node_set_number(layer, "offsety", y + node_number(layer, "offsety", 0));
        node_set(layer, "x", NULL);
        node_set(layer, "y", NULL);
    }
}

void legacy_modernise(TiledMap *map) {
    number_objects(map);
    for (int i = 0; i < map->objects.count; i++) {
        move_class_to_type(map->objects.items[i].node);
        state_size(&map->objects.items[i]);
    }
    for (int i = 0; i < map->layers.count; i++) {
        const TiledLayer *layer = &map->layers.items[i];
        if (layer->kind == LAYER_IMAGE) {
            move_place_to_offset(layer->node, 1, 1);
        } else if (layer->kind == LAYER_TILES) {
            move_place_to_offset(layer->node, map->tile_width, map->tile_height);
        }
    }
}
