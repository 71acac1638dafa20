/* Reads and writes Tiled's two file formats, XML and JSON, through one tree of Nodes.
 *
 * The readers leave the gids of a <data> or <chunk> in its text, turning lists into CSV. The
 * writers take the gids from its `cells`. */
#pragma once

#include "base/text.h"
#include "content/tiled/node.h"

enum {
    ELEMENTS_IN_FILE_MAX = 500000, /* not counting cells; this bounds memory use */
    ATTRIBUTES_MAX = 256,
    PARTS_MAX = 2048, /* properties of one thing, or children of a tile or object */
    /* Groups may nest to the stated limit, and properties may nest as deeply inside them. */
    TREE_DEPTH_MAX = 200,
};

/* Both return null on failure. Neither reads any other file: no DTD, no entity. */
Node *tree_read_xml(const char *text, Error *error);
Node *tree_read_json(const char *text, Error *error);
/* Tells XML from JSON by the first character. */
Node *tree_read(const char *text, Error *error);

/* Without the XML declaration. */
void tree_write_xml(const Node *root, Buffer *out);
void tree_write_json(const Node *root, Buffer *out);
