#include <string.h>

#include "content/json.h"
#include "content/tiled/formats.h"
#include "content/tiled/json_shape.h"
#include "content/tiled/json_values.h"
#include "content/tiled/map.h"

static bool read_element(Node *node, json_t *object, Error *error);

static bool read_children(Node *parent, const char *tag, const json_t *array, const char *key,
                          Error *error) {
    if (!json_is_array(array) && !json_is_null(array)) {
        return error_set(error, "\"{key}\" must be a list", TEXT_ARG("key", key));
    }
    for (size_t i = 0; i < json_array_size(array); i++) {
        json_t *item = json_array_get(array, i);
        const char *type = json_string_at(item, "type", "");
        const char *own_tag = tag ? tag : layer_tag_of_type(type);
        if (!own_tag) {
            return error_set(error, "{key}[{index}]: the layer type \"{type}\" is unknown",
                             TEXT_ARG("key", key), INT_ARG("index", (int)i),
                             TEXT_ARG("type", type));
        }
        if (!read_element(node_append(parent, node_new(own_tag)), item, error)) {
            return error_prefix(error, "{key}[{index}]", TEXT_ARG("key", key),
                                INT_ARG("index", (int)i));
        }
    }
    return true;
}

/* The node that takes the layer's cells. A layer that has a `startx` or `starty` gets a chunk. */
static Node *holder_of_cells(Node *data, const json_t *layer) {
    double x = json_number_value(json_object_get(layer, "startx"));
    double y = json_number_value(json_object_get(layer, "starty"));
    if ((x == 0 && y == 0) || json_array_size(json_object_get(layer, "chunks"))) {
        return data;
    }
    Node *chunk = node_append(data, node_new("chunk"));
    node_set_number(chunk, "x", x);
    node_set_number(chunk, "y", y);
    node_set_number(chunk, "width", json_number_value(json_object_get(layer, "width")));
    node_set_number(chunk, "height", json_number_value(json_object_get(layer, "height")));
    return chunk;
}

static bool read_data(Node *layer, json_t *object, Error *error) {
    Node *data = node_append(layer, node_new("data"));
    const char *encoding = json_string_at(object, "encoding", "");
    const char *compression = json_string_at(object, "compression", "");
    node_set(data, "encoding", *encoding ? encoding : "csv");
    node_set(data, "compression", *compression ? compression : NULL);
    const json_t *cells = json_object_get(object, "data");
    if (cells) {
        json_read_cells(holder_of_cells(data, object), cells);
    }
    const json_t *chunks = json_object_get(object, "chunks");
    return !chunks || read_children(data, "chunk", chunks, "chunks", error);
}

static void read_image(Node *owner, const json_t *object) {
    if (!*json_string_at(object, "image", "")) {
        return;
    }
    Node *image = node_append(owner, node_new("image"));
    for (int i = 0; i < IMAGE_KEY_COUNT; i++) {
        const json_t *value = json_object_get(object, image_keys[i].key);
        if (value) {
            json_read_attribute(image, image_keys[i].attribute, value);
        }
    }
    const char *colour = node_text(image, "trans", "");
    if (*colour == '#') {
        node_set(image, "trans", colour + 1);
    }
}

static void read_points(Node *shape, const json_t *points) {
    Buffer text = {0};
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        buffer_format(&text, "%s%s,%s", i ? " " : "",
                      number_text(json_number_value(json_object_get(point, "x"))).text,
                      number_text(json_number_value(json_object_get(point, "y"))).text);
    }
    node_set(shape, "points", buffer_text(&text));
    buffer_free(&text);
}

static bool read_shape(Node *node, const JsonShape *shape, json_t *value, Error *error) {
    if (shape->form == FORM_LIST) {
        Node *parent = shape->wrapper ? node_append(node, node_new(shape->wrapper)) : node;
        return read_children(parent, shape->tag, value, shape->key, error);
    }
    if (json_is_false(value)) {
        return true;
    }
    Node *child = node_append(node, node_new(shape->tag));
    if (shape->form == FORM_POINTS) {
        read_points(child, value);
    }
    return shape->form != FORM_OBJECT || read_element(child, value, error) ||
           error_prefix_text(error, shape->key);
}

static bool read_kept_xml(Node *node, const json_t *texts, Error *error) {
    for (size_t i = 0; i < json_array_size(texts); i++) {
        const char *text = json_string_value(json_array_get(texts, i));
        Node *child = tree_read_xml(text ? text : "", error);
        if (!child) {
            return error_prefix(error, "{key}[{index}]", TEXT_ARG("key", JSON_KEY_OF_XML),
                                INT_ARG("index", (int)i));
        }
        node_append(node, child);
    }
    return true;
}

/* Before Tiled 1.2, `tiles` and `tileproperties` were objects keyed by the tile's id. */
static void modernise_tiles(json_t *tileset) {
    json_t *tiles = json_object_get(tileset, "tiles");
    json_t *properties = json_object_get(tileset, "tileproperties");
    if (!json_is_object(tiles) && (tiles || !json_is_object(properties))) {
        return;
    }
    json_t *by_id = tiles ? json_incref(tiles) : json_object();
    const char *id;
    json_t *value;
    json_object_foreach(properties, id, value) {
        if (!json_object_get(by_id, id)) {
            json_object_set_new(by_id, id, json_object());
        }
        json_t *types = json_object_get(json_object_get(tileset, "tilepropertytypes"), id);
        json_object_set(json_object_get(by_id, id), "properties", value);
        json_object_set(json_object_get(by_id, id), "propertytypes", types);
    }
    json_t *list = json_array();
    json_object_foreach(by_id, id, value) {
        json_object_set_new(value, "id", json_string(id));
        json_array_append(list, value);
    }
    json_decref(by_id);
    json_object_del(tileset, "tiles"); /* so that they come after the terrains that they refer to */
    json_object_set_new(tileset, "tiles", list);
    json_object_del(tileset, "tileproperties");
    json_object_del(tileset, "tilepropertytypes");
}

static bool has_image(const Node *node) {
    return node_is(node, "tileset") || node_is(node, "tile") || node_is(node, "imagelayer");
}

/* Whether the key is handled elsewhere in read_element, or needs no attribute in XML. */
static bool is_read_apart(const Node *node, const char *key) {
    static const char *const cell_keys[] = {"data",        "chunks", "encoding",
                                            "compression", "startx", "starty"};
    for (int i = 0; has_image(node) && i < IMAGE_KEY_COUNT; i++) {
        if (text_equal(key, image_keys[i].key)) {
            return true;
        }
    }
    if (text_equal(key, "type")) {
        return layer_type_of_tag(node->tag) || node_is(node, "map") || node_is(node, "tileset");
    }
    return text_equal(key, "propertytypes") ||
           (node_is(node, "layer") && text_find(key, cell_keys, COUNT_OF(cell_keys)) != NONE);
}

static bool read_key(Node *node, json_t *object, const char *key, Error *error) {
    json_t *value = json_object_get(object, key);
    if (json_is_null(value)) {
        return true; /* some programs write null for every absent value */
    }
    const JsonShape *shape = json_shape_by_key(node->tag, key);
    if (shape) {
        return read_shape(node, shape, value, error);
    }
    if (text_equal(key, JSON_KEY_OF_XML)) {
        return read_kept_xml(node, value, error);
    }
    if (text_equal(key, "properties")) {
        json_read_properties(node, value, json_object_get(object, "propertytypes"));
    } else if (node_is(node, "chunk") && text_equal(key, "data")) {
        json_read_cells(node, value);
    } else if (node_is(node, "text") && text_equal(key, "text")) {
        node_set_text(node, json_string_value(value));
    } else if (!text_equal(key, "layers") && !is_read_apart(node, key)) {
        json_read_attribute(node, key, value);
    }
    return true;
}

/* Layers come last whatever the order of the keys, since XML wants tilesets before them. */
static bool read_element(Node *node, json_t *object, Error *error) {
    if (!json_is_object(object)) {
        return error_set(error, "a JSON object is expected here");
    }
    if (json_object_size(object) > ATTRIBUTES_MAX) {
        return error_set(error, "it has more keys than the limit of {most}",
                         INT_ARG("most", ATTRIBUTES_MAX));
    }
    if (node_is(node, "tileset")) {
        modernise_tiles(object);
    }
    if (has_image(node)) {
        read_image(node, object);
    }
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        if (!read_key(node, object, json_object_iter_key(at), error)) {
            return false;
        }
    }
    const json_t *layers = json_object_get(object, "layers");
    return (!node_is(node, "layer") || read_data(node, object, error)) &&
           (!layers || read_children(node, NULL, layers, "layers", error));
}

static const char *skip_string(const char *quote) {
    const char *at = quote + 1;
    while (*at && *at != '"') {
        at += at[0] == '\\' && at[1] ? 2 : 1;
    }
    return *at ? at : at - 1;
}

/* Parsing takes many times the text's size in memory, so the limits are applied to the text. */
static bool check_limits(const char *text, Error *error) {
    char open[TREE_DEPTH_MAX + 1] = "";
    int depth = 0;
    int elements = 0;
    int items = 0;
    for (const char *at = text; *at; at++) {
        if (*at == '"') {
            at = skip_string(at);
        } else if (*at == '[' || *at == '{') {
            if (depth == TREE_DEPTH_MAX) {
                return error_set(error, "it is nested deeper than the limit of {most}",
                                 INT_ARG("most", TILED_NESTING_MAX));
            }
            open[++depth] = *at;
            elements++;
        } else if (*at == ']' || *at == '}') {
            depth -= depth > 0;
        } else if (*at == ',') {
            items += open[depth] == '[';
        }
    }
    if (elements > ELEMENTS_IN_FILE_MAX) {
        return error_set(error, "it has more elements than the limit of {most}",
                         INT_ARG("most", ELEMENTS_IN_FILE_MAX));
    }
    return items <= TILED_CELLS_MAX + elements ||
           error_set(error, "it has more cells than the limit of 4 million over all layers");
}

static const char *root_tag(const json_t *root) {
    if (json_object_get(root, "layers") || json_object_get(root, "orientation")) {
        return "map";
    }
    return json_object_get(root, "object")      ? "template"
           : json_object_get(root, "tilewidth") ? "tileset"
                                                : "json";
}

Node *tree_read_json(const char *text, Error *error) {
    if (!check_limits(text, error)) {
        return NULL;
    }
    json_error_t problem;
    json_t *json = json_loads(text, 0, &problem);
    if (!json) {
        const char *cause = json_explain(text, strlen(text), &problem);
        error_set(error, "line {line}, column {column}: the JSON is broken: {cause}",
                  INT_ARG("line", problem.line), INT_ARG("column", problem.column),
                  TERM_ARG("cause", cause));
        return NULL;
    }
    Node *root = node_new(root_tag(json));
    if (!node_is(root, "json") && !read_element(root, json, error)) {
        node_free(root);
        root = NULL;
    }
    json_decref(json);
    return root;
}
