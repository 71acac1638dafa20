/* Tiled's two file formats, to and from the one tree.
 *
 * The readers leave the gids of a <data> or <chunk> as its text, with lists of either format turned
 * into CSV. The writers take them from its `cells`. */
#pragma once

#include "base/text.h"
#include "content/tiled/node.h"

enum {
    ELEMENTS_IN_FILE_MAX = 500000, /* cells aside; it bounds the memory that a file can take */
    ATTRIBUTES_MAX = 256,
    PARTS_MAX = 2048, /* properties of one thing, or children of a tile or object */
    /* Groups may use up the limit on nesting, and so may the properties inside them. */
    TREE_DEPTH_MAX = 200,
};

/* Both return null on failure. Neither reads any other file: no DTD, no entity. */
Node *tree_read_xml(const char *text, Error *error);
Node *tree_read_json(const char *text, Error *error);
/* Goes by the content. */
Node *tree_read(const char *text, Error *error);

/* Without the XML declaration. */
void tree_write_xml(const Node *root, Buffer *out);
void tree_write_json(const Node *root, Buffer *out);
