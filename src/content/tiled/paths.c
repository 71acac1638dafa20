#include "content/tiled/paths.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

Path paths_resolve(const char *folder, const char *source) {
    Path slashed = path_from(source);
    for (char *at = slashed.text; (at = strchr(at, '\\'));) {
        *at = '/';
    }
    return path_absolute(path_join(folder, slashed.text).text);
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

/* False for an absolute path, a drive letter, a URL, or one of Tiled's own resources (":/..."). */
static bool is_relative(const char *path) {
    size_t scheme = 0;
    while (isalpha((unsigned char)path[scheme])) {
        scheme++;
    }
    return *path && *path != '/' && *path != '\\' && path[scheme] != ':';
}

void paths_rebase(Node *node, const char *from, const char *to) {
    const char *name = path_attribute(node);
    if (name && is_relative(node_text(node, name, ""))) {
        node_set(node, name,
                 path_relative(to, paths_resolve(from, node_get(node, name)).text).text);
    }
    for (int i = 0; i < node->children.count; i++) {
        paths_rebase(node->children.items[i], from, to);
    }
}

void paths_pin_images(Node *node, const char *folder) {
    if (node_is(node, "image") && is_relative(node_text(node, "source", ""))) {
        node_set(node, "source", paths_resolve(folder, node_get(node, "source")).text);
    }
    for (int i = 0; i < node->children.count; i++) {
        paths_pin_images(node->children.items[i], folder);
    }
}
