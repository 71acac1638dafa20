/* One of Tiled's files as a tree of XML elements, even if it was read from JSON.
 *
 * The tree holds the whole file, so whatever Tercet does not understand is written back. */
#pragma once

#include "base/memory.h"

#define NODE_COMMENT "!--"

/* A tile layer's gids, row by row. Copies of a tree share them, and the last one frees them. */
typedef struct Cells {
    int owners;
    int width;
    int height;
    uint32_t gids[];
} Cells;

typedef struct Attribute {
    char *name;
    char *value;
    bool is_json; /* `value` is JSON text, because the file's value was not a string */
} Attribute;

typedef struct Node {
    char *tag;
    char *text;   /* may be null */
    Cells *cells; /* may be null */
    int line;     /* in its XML file, or 0 */
    ARRAY(Attribute) attributes;
    ARRAY(struct Node *) children;
} Node;

/* New empty cells, with one owner. */
Cells *cells_new(int width, int height);

Node *node_new(const char *tag);
Node *node_copy(const Node *node);
void node_free(Node *node);
/* Cells count as equal only where they are shared. */
bool node_equal(const Node *a, const Node *b);

/* The functions that only read treat a null node as an empty one. */
bool node_is(const Node *node, const char *tag);
Node *node_child(const Node *node, const char *tag);
/* Null where the attribute is absent. */
const char *node_get(const Node *node, const char *name);
const char *node_text(const Node *node, const char *name, const char *fallback);
/* Also returns `fallback` if the value is not a finite number. "true" is 1 and "false" is 0. */
double node_number(const Node *node, const char *name, double fallback);
/* The result is clamped, so that two can be added or multiplied in an int64_t without overflow. */
int node_int(const Node *node, const char *name, int fallback);

/* A null `value` removes the attribute. */
void node_set(Node *node, const char *name, const char *value);
void node_set_number(Node *node, const char *name, double value);
/* Does not look for an attribute of the same name: the parsers have refused duplicates already. */
void node_add_attribute(Node *node, const char *name, const char *value, bool is_json);
void node_set_text(Node *node, const char *text);
/* Takes over the caller's reference to `cells`, which may be null. */
void node_set_cells(Node *node, Cells *cells);

/* Each returns the child, which the parent now owns. */
Node *node_insert(Node *parent, int index, Node *child);
Node *node_append(Node *parent, Node *child);
/* Removes the child, which the caller now owns. */
Node *node_detach(Node *parent, Node *child);
int node_index(const Node *parent, const Node *child);

/* A custom property's value, or null. Names match in any letter case and with stray spaces. */
const char *node_property(const Node *owner, const char *name);
/* The value of one <property>. */
const char *node_property_value(const Node *property);
/* `type` is Tiled's ("int", "bool"), or null for text. A null `value` removes the property. */
void node_set_property(Node *owner, const char *name, const char *type, const char *value);

/* The fewest digits that read back as the same number. */
typedef struct NumberText {
    char text[32];
} NumberText;
NumberText number_text(double value);
