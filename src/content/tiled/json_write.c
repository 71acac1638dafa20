#include <jansson.h>
#include <math.h>
#include <string.h>

#include "content/tiled/cell_codec.h"
#include "content/tiled/formats.h"
#include "content/tiled/json_shape.h"

#define EXACT_INTEGER_MAX 9e15

/* Cells are held under this key as CSV text, since millions of JSON values would be slow. */
#define KEY_OF_CSV "\1csv"

/* Values that XML may leave out, but that Tiled's JSON reader or its documentation requires. */
static const struct {
    const char *tag;
    const char *values;
} defaults[] = {
    {"map", "{\"type\":\"map\",\"infinite\":false,\"layers\":[],\"tilesets\":[]}"},
    {"layer", "{\"name\":\"\",\"opacity\":1,\"visible\":true,\"x\":0,\"y\":0}"},
    {"group", "{\"name\":\"\",\"opacity\":1,\"visible\":true,\"x\":0,\"y\":0,\"layers\":[]}"},
    {"imagelayer", "{\"name\":\"\",\"opacity\":1,\"visible\":true,\"x\":0,\"y\":0,\"image\":\"\"}"},
    {"objectgroup", "{\"name\":\"\",\"opacity\":1,\"visible\":true,\"x\":0,\"y\":0,"
                    "\"draworder\":\"topdown\",\"objects\":[]}"},
    {"tileset", "{\"margin\":0,\"spacing\":0}"},
    {"object", "{\"name\":\"\",\"type\":\"\",\"x\":0,\"y\":0,\"width\":0,\"height\":0,"
               "\"rotation\":0,\"visible\":true}"},
};

static json_t *element_json(const Node *node);

static json_t *number_json(double value) {
    bool is_whole = value == floor(value) && fabs(value) < EXACT_INTEGER_MAX;
    return is_whole ? json_integer((json_int_t)value) : json_real(isfinite(value) ? value : 0);
}

static json_t *numbers_json(const char *text) {
    json_t *list = json_array();
    if (strncmp(text, "0x", 2) == 0) { /* before Tiled 1.5: hex digits, in reverse order */
        unsigned long digits = strtoul(text, NULL, 16);
        for (int shift = 0; shift < 32; shift += 4) {
            json_array_append_new(list, json_integer((json_int_t)(digits >> shift & 0xf)));
        }
        return list;
    }
    for (;; text++) {
        size_t length = strcspn(text, ",");
        json_array_append_new(list, json_integer(length ? strtol(text, NULL, 10) : NONE));
        text += length;
        if (!*text) {
            return list;
        }
    }
}

/* A value that does not parse as its expected kind is written as a string. */
static json_t *value_json(const Node *node, const char *name, ValueKind kind) {
    const char *text = node_text(node, name, "");
    double number = kind == VALUE_TEXT ? NAN : node_number(node, name, NAN);
    if (kind == VALUE_NUMBERS) {
        return numbers_json(text);
    }
    if (isnan(number)) {
        return json_string(text);
    }
    return kind == VALUE_BOOL ? json_boolean(number != 0) : number_json(number);
}

static json_t *attribute_json(const Node *node, const Attribute *attribute) {
    json_t *kept = attribute->is_json ? json_loads(attribute->value, JSON_DECODE_ANY, NULL) : NULL;
    ValueKind kind = json_kind_of_attribute(node->tag, attribute->name);
    return kept ? kept : value_json(node, attribute->name, kind);
}

static json_t *typed_json(const Node *property);

static json_t *property_value_json(const Node *property) {
    const char *type = node_text(property, "type", "string");
    bool is_list = text_equal(type, "list");
    if (is_list || text_equal(type, "class")) {
        json_t *value = is_list ? json_array() : json_object();
        const Node *parts = is_list ? property : node_child(property, "properties");
        for (int i = 0; parts && i < parts->children.count; i++) {
            const Node *part = parts->children.items[i];
            if (is_list && node_is(part, "item")) {
                json_array_append_new(value, typed_json(part));
            } else if (!is_list && node_is(part, "property")) {
                json_object_set_new(value, node_text(part, "name", ""), property_value_json(part));
            }
        }
        return value;
    }
    double number = node_number(property, "value", NAN);
    if (!isnan(number) && text_equal(type, "float")) {
        return json_real(number);
    }
    if (!isnan(number) && (text_equal(type, "int") || text_equal(type, "object"))) {
        return number_json(number);
    }
    return !isnan(number) && text_equal(type, "bool") ? json_boolean(number != 0)
                                                      : json_string(node_property_value(property));
}

static json_t *typed_json(const Node *property) {
    return json_pack("{ss* ss ss* so}", "name", node_get(property, "name"), "type",
                     node_text(property, "type", "string"), "propertytype",
                     node_get(property, "propertytype"), "value", property_value_json(property));
}

static void append_at(json_t *object, const char *key, json_t *item) {
    if (!json_is_array(json_object_get(object, key))) {
        json_object_set_new(object, key, json_array());
    }
    json_array_append_new(json_object_get(object, key), item);
}

static void append_children(json_t *object, const char *key, const Node *parent, const char *tag,
                            json_t *convert(const Node *)) {
    for (int i = 0; i < parent->children.count; i++) {
        if (node_is(parent->children.items[i], tag)) {
            append_at(object, key, convert(parent->children.items[i]));
        }
    }
}

static json_t *cells_json(const Cells *cells, const Node *data) {
    Buffer text = {0};
    cells_encode(cells, data, &text);
    json_t *value = json_string(buffer_text(&text));
    buffer_free(&text);
    return cells_are_base64(data) ? value : json_pack("{so}", KEY_OF_CSV, value);
}

static void add_data(json_t *layer, const Node *data) {
    if (cells_are_base64(data)) {
        json_object_set_new(layer, "encoding", json_string("base64"));
        json_object_set_new(layer, "compression", json_string(node_text(data, "compression", "")));
    }
    if (data->cells) {
        json_object_set_new(layer, "data", cells_json(data->cells, data));
        return;
    }
    json_object_set_new(layer, "chunks", json_array());
    for (int i = 0; i < data->children.count; i++) {
        const Node *chunk = data->children.items[i];
        if (chunk->cells) {
            json_t *item = element_json(chunk);
            json_object_set_new(item, "data", cells_json(chunk->cells, data));
            append_at(layer, "chunks", item);
        }
    }
}

static void add_image(json_t *owner, const Node *image) {
    for (int i = 0; i < IMAGE_KEY_COUNT; i++) {
        const char *name = image_keys[i].attribute;
        const char *text = node_get(image, name);
        if (text) {
            json_object_set_new(
                owner, image_keys[i].key,
                text_equal(name, "trans") && *text != '#'
                    ? json_sprintf("#%s", text)
                    : value_json(image, name, json_kind_of_attribute("image", name)));
        }
    }
}

static json_t *points_json(const char *text) {
    json_t *points = json_array();
    for (char *end; *text; text = end) {
        double x = strtod(text, &end);
        if (*end != ',') {
            break;
        }
        double y = strtod(end + 1, &end);
        json_array_append_new(points,
                              json_pack("{soso}", "x", number_json(x), "y", number_json(y)));
    }
    return points;
}

static void add_shape(json_t *object, const JsonShape *shape, const Node *child) {
    if (shape->wrapper) {
        append_children(object, shape->key, child, shape->tag, element_json);
    } else if (shape->form == FORM_LIST) {
        append_at(object, shape->key, element_json(child));
    } else {
        json_object_set_new(object, shape->key,
                            shape->form == FORM_OBJECT ? element_json(child)
                            : shape->form == FORM_FLAG
                                ? json_true()
                                : points_json(node_text(child, "points", "")));
    }
}

static void add_child(json_t *object, const Node *node, const Node *child) {
    const JsonShape *shape = json_shape_by_tag(node->tag, child->tag);
    if (shape) {
        add_shape(object, shape, child);
    } else if (layer_type_of_tag(child->tag) && (node_is(node, "map") || node_is(node, "group"))) {
        append_at(object, "layers", element_json(child));
    } else if (node_is(child, "properties")) {
        append_children(object, "properties", child, "property", typed_json);
    } else if (node_is(child, "data") && node_is(node, "layer")) {
        add_data(object, child);
    } else if (node_is(child, "image") && node_get(child, "source")) {
        add_image(object, child);
    } else if (!node_is(child, NODE_COMMENT)) {
        Buffer xml = {0};
        tree_write_xml(child, &xml);
        append_at(object, JSON_KEY_OF_XML, json_string(buffer_text(&xml)));
        buffer_free(&xml);
    }
}

static void add_defaults(json_t *object, const Node *node) {
    if (node_get(node, "template") || node_get(node, "source")) {
        return; /* a default here would override the linked file's value */
    }
    for (int i = 0; i < COUNT_OF(defaults); i++) {
        if (node_is(node, defaults[i].tag)) {
            json_t *values = json_loads(defaults[i].values, 0, NULL);
            json_object_update_missing(object, values);
            json_decref(values);
        }
    }
}

static json_t *element_json(const Node *node) {
    json_t *object = json_object();
    for (int i = 0; i < node->attributes.count; i++) {
        const Attribute *attribute = &node->attributes.items[i];
        json_object_set_new(object, attribute->name, attribute_json(node, attribute));
    }
    if (layer_type_of_tag(node->tag)) {
        json_object_set_new(object, "type", json_string(layer_type_of_tag(node->tag)));
    }
    if (node_is(node, "text")) {
        json_object_set_new(object, "text", json_string(node->text ? node->text : ""));
    }
    for (int i = 0; i < node->children.count; i++) {
        add_child(object, node, node->children.items[i]);
    }
    add_defaults(object, node);
    return object;
}

static void print_compact(const json_t *value, Buffer *out) {
    if (json_is_real(value)) {
        NumberText number = number_text(json_real_value(value));
        buffer_format(out, "%s%s", number.text, strpbrk(number.text, ".e") ? "" : ".0");
        return;
    }
    char *text = json_dumps(value, JSON_ENCODE_ANY);
    buffer_add_text(out, text ? text : "null");
    free(text);
}

/* Unlike jansson's own printing, it keeps a row of cells on one line and a number short. */
static void print(json_t *value, int depth, Buffer *out) {
    const char *csv = json_string_value(json_object_get(value, KEY_OF_CSV));
    if (csv) {
        buffer_format(out, "[\n%s]", csv);
    } else if (json_object_size(value)) {
        const char *before = "{";
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
            json_t *key = json_string(json_object_iter_key(at));
            buffer_format(out, "%s\n%*s", before, depth + 1, "");
            print_compact(key, out);
            buffer_add_text(out, ": ");
            print(json_object_iter_value(at), depth + 1, out);
            json_decref(key);
            before = ",";
        }
        buffer_format(out, "\n%*s}", depth, "");
    } else if (json_array_size(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            buffer_add_text(out, i ? ", " : "[");
            print(json_array_get(value, i), depth, out);
        }
        buffer_add_text(out, "]");
    } else {
        print_compact(value, out);
    }
}

void tree_write_json(const Node *root, Buffer *out) {
    json_t *json = element_json(root);
    print(json, 0, out);
    buffer_add_text(out, "\n");
    json_decref(json);
}
