#include "content/tiled/node.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/text.h"

enum { INT_LIMIT = 1 << 28, DIGITS_USUAL = 15, DIGITS_EXACT = 17 };

Cells *cells_new(int width, int height) {
    Cells *cells = memory_alloc(1, sizeof *cells + (size_t)width * height * sizeof(uint32_t));
    cells->owners = 1;
    cells->width = width;
    cells->height = height;
    return cells;
}

Node *node_new(const char *tag) {
    Node *node = memory_alloc(1, sizeof *node);
    node->tag = memory_copy_text(tag);
    return node;
}

Node *node_copy(const Node *node) {
    Node *copy = node_new(node->tag);
    copy->line = node->line;
    node_set_text(copy, node->text);
    if (node->cells) {
        node->cells->owners++;
        copy->cells = node->cells;
    }
    for (int i = 0; i < node->attributes.count; i++) {
        const Attribute *attribute = &node->attributes.items[i];
        node_add_attribute(copy, attribute->name, attribute->value, attribute->is_json);
    }
    for (int i = 0; i < node->children.count; i++) {
        node_append(copy, node_copy(node->children.items[i]));
    }
    return copy;
}

void node_free(Node *node) {
    if (!node) {
        return;
    }
    for (int i = 0; i < node->attributes.count; i++) {
        free(node->attributes.items[i].name);
        free(node->attributes.items[i].value);
    }
    for (int i = 0; i < node->children.count; i++) {
        node_free(node->children.items[i]);
    }
    node_set_cells(node, NULL);
    free(node->attributes.items);
    free(node->children.items);
    free(node->text);
    free(node->tag);
    free(node);
}

bool node_equal(const Node *a, const Node *b) {
    bool equal = text_equal(a->tag, b->tag) && a->cells == b->cells &&
                 text_equal(a->text ? a->text : "", b->text ? b->text : "") &&
                 a->attributes.count == b->attributes.count &&
                 a->children.count == b->children.count;
    for (int i = 0; equal && i < a->attributes.count; i++) {
        equal = text_equal(a->attributes.items[i].name, b->attributes.items[i].name) &&
                text_equal(a->attributes.items[i].value, b->attributes.items[i].value);
    }
    for (int i = 0; equal && i < a->children.count; i++) {
        equal = node_equal(a->children.items[i], b->children.items[i]);
    }
    return equal;
}

bool node_is(const Node *node, const char *tag) {
    return node && text_equal(node->tag, tag);
}

Node *node_child(const Node *node, const char *tag) {
    for (int i = 0; node && i < node->children.count; i++) {
        if (node_is(node->children.items[i], tag)) {
            return node->children.items[i];
        }
    }
    return NULL;
}

static Attribute *find_attribute(const Node *node, const char *name) {
    for (int i = 0; node && i < node->attributes.count; i++) {
        if (text_equal(node->attributes.items[i].name, name)) {
            return &node->attributes.items[i];
        }
    }
    return NULL;
}

const char *node_get(const Node *node, const char *name) {
    return node_text(node, name, NULL);
}

const char *node_text(const Node *node, const char *name, const char *fallback) {
    const Attribute *attribute = find_attribute(node, name);
    return attribute ? attribute->value : fallback;
}

double node_number(const Node *node, const char *name, double fallback) {
    const char *text = node_text(node, name, "");
    if (text_equal_any_case(text, "true") || text_equal_any_case(text, "false")) {
        return text_equal_any_case(text, "true");
    }
    char *end;
    double value = strtod(text, &end);
    return end != text && end[strspn(end, " \t")] == 0 && isfinite(value) ? value : fallback;
}

int node_int(const Node *node, const char *name, int fallback) {
    return (int)fmax(-INT_LIMIT, fmin(INT_LIMIT, node_number(node, name, fallback)));
}

void node_add_attribute(Node *node, const char *name, const char *value, bool is_json) {
    ARRAY_PUSH(&node->attributes,
               (Attribute){memory_copy_text(name), memory_copy_text(value), is_json});
}

void node_set(Node *node, const char *name, const char *value) {
    Attribute *attribute = find_attribute(node, name);
    if (!attribute) {
        if (value) {
            node_add_attribute(node, name, value, false);
        }
        return;
    }
    char *old = attribute->value;
    if (value) {
        attribute->value = memory_copy_text(value);
        attribute->is_json = false;
    } else {
        free(attribute->name);
        const Attribute *last = node->attributes.items + --node->attributes.count;
        memmove(attribute, attribute + 1, (size_t)(last - attribute) * sizeof *attribute);
    }
    free(old);
}

NumberText number_text(double value) {
    NumberText number;
    for (int digits = DIGITS_USUAL; digits <= DIGITS_EXACT; digits++) {
        text_format(number.text, sizeof number.text, "%.*g", digits, value);
        if (strtod(number.text, NULL) == value) {
            break;
        }
    }
    return number;
}

void node_set_number(Node *node, const char *name, double value) {
    node_set(node, name, number_text(value).text);
}

void node_set_text(Node *node, const char *text) {
    char *old = node->text;
    node->text = text ? memory_copy_text(text) : NULL;
    free(old);
}

void node_set_cells(Node *node, Cells *cells) {
    if (node->cells && --node->cells->owners == 0) {
        free(node->cells);
    }
    node->cells = cells;
}

Node *node_insert(Node *parent, int index, Node *child) {
    assert(index >= 0 && index <= parent->children.count);
    ARRAY_PUSH(&parent->children, child);
    Node **at = parent->children.items + index;
    memmove(at + 1, at, (size_t)(parent->children.count - 1 - index) * sizeof *at);
    *at = child;
    return child;
}

Node *node_append(Node *parent, Node *child) {
    return node_insert(parent, parent->children.count, child);
}

int node_index(const Node *parent, const Node *child) {
    for (int i = 0; i < parent->children.count; i++) {
        if (parent->children.items[i] == child) {
            return i;
        }
    }
    return NONE;
}

Node *node_detach(Node *parent, Node *child) {
    int index = node_index(parent, child);
    assert(index != NONE);
    Node **at = parent->children.items + index;
    memmove(at, at + 1, (size_t)(--parent->children.count - index) * sizeof *at);
    return child;
}

static Node *find_property(const Node *owner, const char *name) {
    const Node *properties = node_child(owner, "properties");
    for (int i = 0; properties && i < properties->children.count; i++) {
        Node *property = properties->children.items[i];
        if (text_find(node_text(property, "name", ""), &name, 1) == 0) {
            return property;
        }
    }
    return NULL;
}

const char *node_property_value(const Node *property) {
    return node_text(property, "value", property->text ? property->text : "");
}

const char *node_property(const Node *owner, const char *name) {
    const Node *property = find_property(owner, name);
    return property ? node_property_value(property) : NULL;
}

static void remove_property(Node *owner, Node *property) {
    Node *properties = node_child(owner, "properties");
    node_free(node_detach(properties, property));
    if (properties->children.count == 0) {
        node_free(node_detach(owner, properties));
    }
}

void node_set_property(Node *owner, const char *name, const char *type, const char *value) {
    Node *property = find_property(owner, name);
    if (!value) {
        if (property) {
            remove_property(owner, property);
        }
        return;
    }
    if (!property) {
        Node *properties = node_child(owner, "properties");
        properties = properties ? properties : node_insert(owner, 0, node_new("properties"));
        property = node_append(properties, node_new("property"));
        node_set(property, "name", name);
    }
    char *kept = memory_copy_text(value); /* it may be the old value itself */
    bool is_multiline = strchr(kept, '\n') != NULL;
    node_set(property, "type", type);
    node_set(property, "value", is_multiline ? NULL : kept);
    node_set_text(property, is_multiline ? kept : NULL);
    free(kept);
}
