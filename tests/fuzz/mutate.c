#include "fuzz/mutate.h"

#include <ctype.h>
#include <jansson.h>
#include <string.h>

#include "content/tiled/formats.h"
#include "content/tiled/save.h"

typedef ARRAY(json_t *) JsonList;
typedef ARRAY(Node *) NodeList;

#define ANY_OF(list, random) ((list)->items[random_below(random, (list)->count)])

static long long draw_number(Random *random) {
    static const long long edges[] = {
        -1,  15,  16,  63,  64,   99,    100,   101,   127,        128,        255,        256,
        511, 512, 513, 999, 9999, 32767, 32768, 65535, 2147483647, 4294967295, -2147483648};
    return random_below(random, 2) ? random_below(random, 10)
                                   : edges[random_below(random, COUNT_OF(edges))];
}

static bool is_in_token(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

/* It reaches into strings too, where saves keep their map and replays their rules. */
static void replace_token(const char *text, const NameList *words, Random *random, Buffer *out) {
    const char *start = text + random_below(random, (int)strlen(text));
    start += strcspn(start, random_below(random, 3) ? "0123456789" : "abcdefghijklmnopqrstuvwxyz");
    while (start > text && is_in_token(start[-1])) {
        start--;
    }
    const char *end = start;
    while (is_in_token(*end)) {
        end++;
    }
    buffer_add(out, text, start - text);
    if (isdigit((unsigned char)*start)) {
        buffer_format(out, "%lld", draw_number(random));
    } else {
        buffer_add_text(out, ANY_OF(words, random));
    }
    buffer_add_text(out, end);
}

static void gather_json(json_t *value, JsonList *all) {
    ARRAY_PUSH(all, value);
    for (size_t i = 0; i < json_array_size(value); i++) {
        gather_json(json_array_get(value, i), all);
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        gather_json(json_object_iter_value(at), all);
    }
}

static json_t *draw_value(const JsonList *all, const NameList *words, Random *random) {
    switch (random_below(random, 6)) {
    case 0:
        return json_string(ANY_OF(words, random));
    case 1:
        return json_true();
    case 2:
        return json_deep_copy(ANY_OF(all, random));
    default:
        return json_integer(draw_number(random));
    }
}

/* Drops, repeats, adds or replaces one of its members. */
static void change_container(json_t *parent, const JsonList *all, const NameList *words,
                             Random *random) {
    int change = random_below(random, 4);
    int index = random_below(random, (int)(json_array_size(parent) + json_object_size(parent)));
    void *at = json_object_iter(parent);
    for (int i = 0; at && i < index; i++) {
        at = json_object_iter_next(parent, at);
    }
    if (json_is_object(parent)) {
        const char *key = at && change < 2 ? json_object_iter_key(at) : ANY_OF(words, random);
        if (change == 0) {
            json_object_del(parent, key);
        } else {
            json_object_set_new(parent, key, draw_value(all, words, random));
        }
    } else if (change == 0) {
        json_array_remove(parent, index);
    } else if (change == 1) {
        json_array_set_new(parent, index, draw_value(all, words, random));
    } else {
        json_array_append_new(parent, json_deep_copy(json_array_get(parent, index)));
    }
}

static void change_json(json_t *root, const NameList *words, Random *random, Buffer *out) {
    JsonList all = {0};
    gather_json(root, &all);
    json_t *parent;
    do {
        parent = ANY_OF(&all, random);
    } while (!json_is_object(parent) && !json_is_array(parent));
    change_container(parent, &all, words, random);
    char *text = json_dumps(root, JSON_COMPACT);
    buffer_add_text(out, text ? text : "");
    free(text);
    free(all.items);
}

static void gather_nodes(Node *node, NodeList *all) {
    ARRAY_PUSH(all, node);
    for (int i = 0; i < node->children.count; i++) {
        gather_nodes(node->children.items[i], all);
    }
}

static void change_xml(Node *root, const NameList *words, Random *random, Buffer *out) {
    NodeList all = {0};
    gather_nodes(root, &all);
    Node *node = ANY_OF(&all, random);
    const char *word = ANY_OF(words, random);
    NumberText number = number_text((double)draw_number(random));
    const char *value = random_below(random, 2) ? number.text : ANY_OF(words, random);
    int change = random_below(random, 6);
    if (change == 0 && node->children.count > 0) {
        node_free(node_detach(node, ANY_OF(&node->children, random)));
    } else if (change == 1 && node->children.count > 0) {
        node_append(node, node_copy(ANY_OF(&node->children, random)));
    } else if (change == 2) {
        node_append(node, node_copy(ANY_OF(&all, random)));
    } else if (change == 3) {
        node_set(node, word, value);
    } else if (change == 4) {
        node_append(node, node_new(word));
    } else {
        node_set_property(node, word, NULL, value);
    }
    tree_write_xml(root, out);
    free(all.items);
}

static void convert_map(const char *text, Buffer *out) {
    TiledMap map;
    Error error;
    if (tiled_parse(&map, text, ".", &error)) {
        tiled_print(&map, text[0] == '<' ? TILED_JSON : TILED_TMX, ".", out);
        tiled_free(&map);
    }
}

void mutate(const char *text, const NameList *words, Random *random, Buffer *out) {
    int way = random_below(random, 40);
    Error error;
    Node *tree = way >= 20 && text[0] == '<' ? tree_read_xml(text, &error) : NULL;
    json_t *json = way >= 20 ? json_loads(text, 0, NULL) : NULL;
    if (way == 0) {
        convert_map(text, out);
    } else if (tree) {
        change_xml(tree, words, random, out);
        node_free(tree);
    } else if (json) {
        change_json(json, words, random, out);
        json_decref(json);
    } else {
        replace_token(text, words, random, out);
    }
}
