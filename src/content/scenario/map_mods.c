#include "content/scenario/map_mods.h"

#include <ctype.h>
#include <string.h>

#include "content/mods/mod.h"
#include "content/scenario/field.h"
#include "content/tiled/linked.h"

Needs map_needs(const TiledMap *map) {
    const char *value = node_property(map->root, schema_fields[FIELD_MODS].name);
    char *names = memory_copy_text(value ? value : "");
    Needs needs = {0};
    char *rest = NULL;
    for (char *name = strtok_r(names, ",\n", &rest); name && needs.count < MODS_MAX;
         name = strtok_r(NULL, ",\n", &rest)) {
        needs_add(&needs, text_trim(name), "");
    }
    free(names);
    return needs;
}

Needs map_needs_of_file(const char *path) {
    TiledMap map;
    Error ignored;
    if (!tiled_read(&map, path, &ignored)) {
        return (Needs){0};
    }
    Needs needs = map_needs(&map);
    tiled_free(&map);
    return needs;
}

static bool is_prose(const char *property) {
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        const Field *known = &schema_fields[field];
        if ((known->kind == KIND_TEXT || known->kind == KIND_DIALOGUE) &&
            text_find(property, &known->name, 1) == 0) {
            return true;
        }
    }
    return false;
}

/* Appends the text in small letters, with a space for each mark and at both ends, so that a search
 * for one such text in another finds only whole words. */
static void add_words(Buffer *words, const char *text) {
    buffer_add_text(words, " ");
    for (; *text; text++) {
        int byte = (unsigned char)*text;
        char letter = (char)(isspace(byte) || (ispunct(byte) && byte != '_') ? ' ' : tolower(byte));
        buffer_add(words, &letter, 1);
    }
    buffer_add_text(words, " ");
}

static void add_property_words(Buffer *words, const Node *node) {
    if (node_is(node, "property") && !is_prose(node_text(node, "name", ""))) {
        const char *value = node_property_value(node);
        add_words(words, value ? value : "");
    }
    for (int i = 0; node && i < node->children.count; i++) {
        add_property_words(words, node->children.items[i]);
    }
}

static bool mentions(const Buffer *words, const char *id) {
    Buffer wanted = {0};
    add_words(&wanted, id);
    bool found = strstr(buffer_text(words), wanted.data);
    buffer_free(&wanted);
    return found;
}

static bool mentions_new_entry(const Buffer *words, const char *mod, const json_t *games) {
    json_t *theirs = mod_rule_ids(mod);
    bool found = false;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const json_t *known = json_object_get(games, section_ids[section]);
        const char *id;
        json_t *unused;
        json_object_foreach(json_object_get(theirs, section_ids[section]), id, unused) {
            found = found || (!json_object_get(known, id) && mentions(words, id));
        }
    }
    json_decref(theirs);
    return found;
}

static void add_used_mods(Needs *needs, const TiledMap *map, const char *folder,
                          const NameList *mods) {
    Buffer words = {0};
    add_property_words(&words, map->root);
    for (int i = 0; i < map->files.count; i++) {
        add_property_words(&words, map->files.items[i]->root);
    }
    json_t *games = mod_rule_ids(data_game_path("").text);
    for (int i = 0; i < mods->count; i++) {
        if (!path_is_inside(mods->items[i], folder) &&
            mentions_new_entry(&words, mods->items[i], games)) {
            needs_add(needs, manifest_of(mods->items[i]).name, "");
        }
    }
    json_decref(games);
    buffer_free(&words);
}

void map_needs_update(TiledMap *map, const char *folder) {
    Needs needs = map_needs(map);
    int named = needs.count;
    NameList mods = data_mods();
    if (mods.count > 0) {
        add_used_mods(&needs, map, folder, &mods);
    }
    name_list_free(&mods);
    if (needs.count == named) {
        return;
    }
    Buffer names = {0};
    for (int i = 0; i < needs.count; i++) {
        char *name = needs.mods[i].name;
        for (char *comma = name; (comma = strchr(comma, ','));) {
            *comma = ' '; /* the name still matches */
        }
        buffer_format(&names, "%s%s", i > 0 ? ", " : "", name);
    }
    field_write(map->root, FIELD_MODS, names.data);
    buffer_free(&names);
}
