#include "content/tiled/json_values.h"

#include <string.h>

#include "base/text.h"
#include "content/tiled/json_shape.h"

const char *json_string_at(const json_t *object, const char *key, const char *fallback) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : fallback;
}

/* A string as it is, and anything else as JSON. Free it. */
static char *text_of(const json_t *value) {
    if (json_is_string(value)) {
        return memory_copy_text(json_string_value(value));
    }
    if (json_is_real(value)) {
        return memory_copy_text(number_text(json_real_value(value)).text);
    }
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
    return text ? text : memory_copy_text("");
}

static void add_list_item(Buffer *out, size_t index, const json_t *item) {
    buffer_add_text(out, index ? "," : "");
    if (json_is_integer(item)) {
        buffer_format(out, "%lld", (long long)json_integer_value(item));
        return;
    }
    char *text = text_of(item);
    buffer_add_text(out, text);
    free(text);
}

/* JavaScript's bit operations leave a flipped gid negative, and some programs write -1 for none. */
static void add_gid(Buffer *out, size_t index, const json_t *gid) {
    json_int_t number = json_integer_value(gid);
    if (number < 0 && number >= INT32_MIN) {
        buffer_format(out, "%s%u", index ? "," : "", number == -1 ? 0 : (uint32_t)number);
    } else {
        add_list_item(out, index, gid);
    }
}

void json_read_attribute(Node *node, const char *name, const json_t *value) {
    ValueKind kind = json_kind_of_attribute(node->tag, name);
    Buffer text = {0};
    if (kind == VALUE_BOOL && json_is_boolean(value)) {
        buffer_add_text(&text, json_is_true(value) ? "1" : "0");
    } else if (kind == VALUE_NUMBERS && json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            if (json_integer_value(json_array_get(value, i)) < 0) {
                buffer_add_text(&text, i ? "," : ""); /* XML leaves a corner's "none" blank */
            } else {
                add_list_item(&text, i, json_array_get(value, i));
            }
        }
    } else {
        (text_equal(name, "gid") ? add_gid : add_list_item)(&text, 0, value);
    }
    node_add_attribute(node, name, buffer_text(&text),
                       kind == VALUE_TEXT && !json_is_string(value));
    buffer_free(&text);
}

static const char *inferred_type(const json_t *value) {
    static const char *const types[] = {
        [JSON_OBJECT] = "class", [JSON_ARRAY] = "list",  [JSON_STRING] = "string",
        [JSON_INTEGER] = "int",  [JSON_REAL] = "float",  [JSON_TRUE] = "bool",
        [JSON_FALSE] = "bool",   [JSON_NULL] = "string",
    };
    return types[value ? json_typeof(value) : JSON_NULL];
}

static void read_typed(Node *property, json_t *entry);

static void read_value(Node *property, const char *type, json_t *value) {
    type = type ? type : inferred_type(value);
    node_set(property, "type", text_equal(type, "string") ? NULL : type);
    if (json_is_object(value)) {
        json_read_properties(property, value, NULL);
    } else if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            read_typed(node_append(property, node_new("item")), json_array_get(value, i));
        }
    } else {
        char *text = value && !json_is_null(value) ? text_of(value) : memory_copy_text("");
        if (strchr(text, '\n')) {
            node_set_text(property, text);
        } else {
            node_set(property, "value", text);
        }
        free(text);
    }
}

static void read_typed(Node *property, json_t *entry) {
    if (!json_is_object(entry)) {
        read_value(property, NULL, entry);
        return;
    }
    node_set(property, "name", json_string_at(entry, "name", NULL));
    read_value(property, json_string_at(entry, "type", NULL), json_object_get(entry, "value"));
    node_set(property, "propertytype", json_string_at(entry, "propertytype", NULL));
}

void json_read_properties(Node *owner, json_t *properties, const json_t *types) {
    if (json_array_size(properties) + json_object_size(properties) == 0) {
        return;
    }
    Node *list = node_insert(owner, 0, node_new("properties"));
    for (size_t i = 0; i < json_array_size(properties); i++) {
        read_typed(node_append(list, node_new("property")), json_array_get(properties, i));
    }
    const char *name;
    json_t *value;
    json_object_foreach(properties, name, value) {
        Node *property = node_append(list, node_new("property"));
        node_set(property, "name", name);
        read_value(property, json_string_at(types, name, NULL), value);
    }
}

void json_read_cells(Node *node, const json_t *cells) {
    Buffer text = {0};
    buffer_add_text(&text, json_is_string(cells) ? json_string_value(cells) : "");
    for (size_t i = 0; i < json_array_size(cells); i++) {
        add_gid(&text, i, json_array_get(cells, i));
    }
    free(node->text);
    node->text = text.data;
}
