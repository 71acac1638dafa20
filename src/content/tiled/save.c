#include "content/tiled/save.h"

#include <ctype.h>
#include <string.h>

#include "base/file.h"
#include "content/tiled/formats.h"
#include "content/tiled/linked.h"
#include "content/tiled/tile_layers.h"

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

bool tiled_format_of(const char *path, TiledFormat *out, Error *error) {
    bool is_json = text_ends_with(path, ".tmj") || text_ends_with(path, ".json");
    *out = is_json ? TILED_JSON : TILED_TMX;
    return is_json || text_ends_with(path, ".tmx") || text_ends_with(path, ".xml") ||
           error_set(error, "%s: a map's name must end with .tmx, .tmj or .json", path);
}

/* The attribute that holds a path, or null. */
static const char *path_attribute(const Node *node) {
    if (node_is(node, "property") || node_is(node, "item")) {
        return text_equal(node_text(node, "type", ""), "file") ? "value" : NULL;
    }
    return node_is(node, "tileset") || node_is(node, "image") ? "source"
           : node_is(node, "object")                          ? "template"
           : node_is(node, "export")                          ? "target"
                                                              : NULL;
}

/* Not absolute, on a drive, an address, or one of Tiled's own resources. */
static bool is_relative(const char *path) {
    size_t scheme = 0;
    while (isalpha((unsigned char)path[scheme])) {
        scheme++;
    }
    return *path && *path != '/' && *path != '\\' && path[scheme] != ':';
}

/* With a null `to`, the paths become absolute. */
static void rebase(Node *node, const char *from, const char *to) {
    const char *name = path_attribute(node);
    if (name && is_relative(node_text(node, name, ""))) {
        Path path = linked_path(from, node_get(node, name));
        node_set(node, name, to ? path_relative(to, path.text).text : path.text);
    }
    for (int i = 0; i < node->children.count; i++) {
        rebase(node->children.items[i], from, to);
    }
}

static void print_tree(Node *root, TiledFormat format, Buffer *out) {
    tile_layers_pack(root);
    if (format == TILED_JSON) {
        tree_write_json(root, out);
    } else {
        buffer_add_text(out, XML_DECLARATION);
        tree_write_xml(root, out);
    }
}

void tiled_print(const TiledMap *map, TiledFormat format, const char *folder, Buffer *out) {
    Node *root = node_copy(map->root);
    Path target = path_absolute(folder);
    if (!text_equal(target.text, map->folder.text)) {
        rebase(root, map->folder.text, target.text);
    }
    print_tree(root, format, out);
    node_free(root);
}

/* An infinite map is read back as the box around its tiles, which may be smaller. */
static bool same_tiles(const TiledMap *map, const TiledMap *read, int layer) {
    const Cells *cells = map->layers.items[layer].node->cells;
    const Cells *read_cells = read->layers.items[layer].node->cells;
    if (!cells || !read_cells) {
        return cells == read_cells;
    }
    Cells *placed = cells_new(map->width, map->height);
    cells_paste(placed, read_cells, read->origin_x - map->origin_x, read->origin_y - map->origin_y);
    size_t size = (size_t)map->width * map->height * sizeof(uint32_t);
    bool same = memcmp(placed->gids, cells->gids, size) == 0;
    free(placed);
    return same;
}

static bool reads_back(const char *written_path, void *context, Error *error) {
    const TiledMap *map = context;
    TiledMap read;
    if (!tiled_read(&read, written_path, error)) {
        return false;
    }
    bool same = read.layers.count == map->layers.count && read.objects.count == map->objects.count;
    for (int i = 0; same && i < map->layers.count; i++) {
        same = same_tiles(map, &read, i);
    }
    tiled_free(&read);
    return same || error_set(error, "the new file reads back differently, so the old one is kept");
}

bool tiled_save(const TiledMap *map, const char *path, Error *error) {
    TiledFormat format;
    if (!tiled_format_of(path, &format, error)) {
        return false;
    }
    Buffer text = {0};
    tiled_print(map, format, path_folder(path).text, &text);
    WriteOptions options = {.verify = reads_back, .context = (void *)map};
    bool ok = file_write(path, text.data, text.size, &options, error);
    buffer_free(&text);
    return ok;
}

static void embed_tilesets(const TiledMap *map, Node *root) {
    for (int i = 0; i < root->children.count; i++) {
        Node *reference = root->children.items[i];
        const char *source = node_is(reference, "tileset") ? node_get(reference, "source") : NULL;
        const LinkedFile *file = source ? linked_find(map, map->folder.text, source) : NULL;
        if (file && node_is(file->root, "tileset")) {
            Node *tileset = root->children.items[i] = node_copy(file->root);
            rebase(tileset, file->folder, NULL);
            node_set(tileset, "firstgid", node_text(reference, "firstgid", "1"));
            node_set(tileset, "source", NULL);
            node_free(reference);
        }
    }
}

/* After its own, since the first of a name counts. */
static void inherit_properties(Node *node, const Node *from) {
    const Node *inherited = node_child(from, "properties");
    Node *own = node_child(node, "properties");
    for (int i = 0; inherited && i < inherited->children.count; i++) {
        own = own ? own : node_insert(node, 0, node_new("properties"));
        node_append(own, node_copy(inherited->children.items[i]));
    }
}

static void detach_template(Node *node, const TiledObject *object) {
    static const char *const shapes[] = {"polygon", "polyline"};
    node_set(node, "template", NULL);
    node_set(node, "name", object->name);
    node_set(node, "type", object->class_name);
    node_set_number(node, "width", object->width);
    node_set_number(node, "height", object->height);
    node_set_number(node, "rotation", object->rotation);
    node_set_number(node, "visible", object->visible);
    if (object->gid) {
        node_set_number(node, "gid", object->gid);
    } else if (node_get(object->template_node, "gid")) { /* of a tileset that the map lacks */
        node_set_number(node, "x", object->left);
        node_set_number(node, "y", object->top);
    }
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        if (!node_child(node, shapes[i]) && node_child(object->template_node, shapes[i])) {
            node_append(node, node_copy(node_child(object->template_node, shapes[i])));
        }
    }
    inherit_properties(node, object->template_node);
    inherit_properties(node, object->gid ? NULL : object->tile_node);
}

/* Walks the layers in the order in which the map lists their objects. */
static const TiledObject *detach_templates(Node *parent, const TiledObject *next) {
    for (int i = 0; i < parent->children.count; i++) {
        Node *child = parent->children.items[i];
        if (!node_is(parent, "objectgroup")) {
            bool is_layer = node_is(child, "group") || node_is(child, "objectgroup");
            next = is_layer ? detach_templates(child, next) : next;
        } else if (node_is(child, "object")) {
            if (next->template_node) {
                detach_template(child, next);
            }
            next++;
        }
    }
    return next;
}

void tiled_pack(const TiledMap *map, Buffer *out) {
    Node *root = node_copy(map->root);
    embed_tilesets(map, root);
    detach_templates(root, map->objects.items);
    rebase(root, map->folder.text, NULL);
    print_tree(root, TILED_TMX, out);
    node_free(root);
}
