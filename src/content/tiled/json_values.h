/* Reads the leaves of Tiled's JSON: single values, cells and custom properties. */
#pragma once

#include <jansson.h>

#include "content/tiled/node.h"

/* `fallback` where the key is absent or holds no string. */
const char *json_string_at(const json_t *object, const char *key, const char *fallback);

void json_read_attribute(Node *node, const char *name, const json_t *value);
/* Stores the cells in the node's text: base64 unchanged, and a list as CSV. */
void json_read_cells(Node *node, const json_t *cells);
/* `properties` is an array of typed entries, or an object (a class's members, or the form used
 * before Tiled 1.2). `types` goes with the old form, and may be null. */
void json_read_properties(Node *owner, json_t *properties, const json_t *types);
