#include "content/tiled/pack.h"

#include "content/tiled/linked.h"
#include "content/tiled/paths.h"
#include "content/tiled/save.h"

static Node *embed_tileset(const LinkedFile *file, const Node *reference) {
    Node *tileset = node_copy(file->root);
    paths_pin_images(tileset, file->folder);
    node_set(tileset, "firstgid", node_text(reference, "firstgid", "1"));
    node_set(tileset, "source", NULL);
    return tileset;
}

static void embed_tilesets(const TiledMap *map, Node *root) {
    for (int i = 0; i < root->children.count; i++) {
        Node *reference = root->children.items[i];
        const LinkedFile *file = linked_tileset_of(map, reference);
        if (file && node_is(file->root, "tileset")) {
            root->children.items[i] = embed_tileset(file, reference);
            node_free(reference);
        }
    }
}

/* Keeps only the file name of Tercet's own picture. Tile objects need the <image> for their
 * size. */
static void unpin_own_pictures(const TiledMap *map, Node *root) {
    for (int i = 0; i < root->children.count; i++) {
        Node *child = root->children.items[i];
        Node *image = node_is(child, "tileset") ? node_child(child, "image") : NULL;
        if (!image && node_is(child, "tileset")) { /* a mod's terrain has a tileset to itself */
            image = node_child(node_child(child, "tile"), "image");
        }
        const Tileset *tileset = tiled_tileset_of(map, (uint32_t)node_int(child, "firstgid", 1));
        if (node_get(image, "source") && tileset && tileset->is_own) {
            node_set(image, "source", path_name(node_get(image, "source")));
        }
    }
}

/* Inherited properties go after the node's own, because the first of a name is the one used. */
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
    TiledMap packed = *map;
    packed.root = node_copy(map->root);
    embed_tilesets(map, packed.root);
    detach_templates(packed.root, map->objects.items);
    paths_pin_images(packed.root, map->folder.text);
    unpin_own_pictures(map, packed.root);
    tiled_print(&packed, TILED_TMX, map->folder.text, out);
    node_free(packed.root);
}
