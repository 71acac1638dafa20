#include "content/tiled/formats.h"

#include <string.h>

/* Limits the children of elements that are searched again for every object that uses them. */
static bool check_parts(const Node *node, Error *error) {
    bool is_searched = node_is(node, "properties") || node_is(node, "tile") ||
                       node_is(node, "object") || node_is(node, "template");
    if (is_searched && node->children.count > PARTS_MAX) {
        return error_set(error, "a <{tag}> has more parts than the limit of {most}",
                         TEXT_ARG("tag", node->tag), INT_ARG("most", PARTS_MAX));
    }
    for (int i = 0; i < node->children.count; i++) {
        if (!check_parts(node->children.items[i], error)) {
            return false;
        }
    }
    return true;
}

Node *tree_read(const char *text, Error *error) {
    const char *start = text + strspn(text, " \t\r\n");
    Node *root = NULL;
    if (*start == '<') {
        /* Nothing may come before the declaration; otherwise line numbers stay true. */
        root = tree_read_xml(start[1] == '?' ? start : text, error);
    } else if (*start == '{' || *start == '[' || strncmp(start, "//", 2) == 0 ||
               strncmp(start, "/*", 2) == 0) {
        /* JSON has no comments, but its reader is the one that says so. */
        root = tree_read_json(text, error);
    } else {
        error_set(error, "{cause}",
                  TERM_ARG("cause",
                           *start ? N_("this is neither XML nor JSON") : N_("the file is empty")));
    }
    if (root && !check_parts(root, error)) {
        node_free(root);
        return NULL;
    }
    return root;
}
