#include "screens/mods/mod_contents.h"

#include "content/tiled/map.h"

/* Each is read to find its name, so a mod of very many lists only some. The menus have all. */
enum { LISTED_MAX = 24 };

static char *name_or_stem(const char *name, const char *path) {
    return memory_copy_text(name && name[0] ? name : path_stem(path).text);
}

static char *campaign_name(const char *path) {
    Error ignored;
    json_t *json = json_read_file(path, FILE_MIB_MAX, &ignored);
    char *name = name_or_stem(json_string_value(json_object_get(json, "name")), path);
    json_decref(json);
    return name;
}

static char *map_name(const char *path) {
    TiledMap map;
    Error ignored;
    if (!tiled_read(&map, path, &ignored)) {
        return name_or_stem(NULL, path);
    }
    char *name = name_or_stem(node_property(map.root, "name"), path);
    tiled_free(&map);
    return name;
}

/* Frees `paths`. */
static void add_playables(ModContents *contents, NameList paths, bool are_campaigns) {
    for (int i = 0; i < paths.count && i < LISTED_MAX; i++) {
        const char *path = paths.items[i];
        ARRAY_PUSH(&contents->playables,
                   (Playable){memory_copy_text(path),
                              are_campaigns ? campaign_name(path) : map_name(path), are_campaigns});
    }
    name_list_free(&paths);
}

ModContents mod_contents_read(const char *folder) {
    ModContents contents = {.rule_ids = mod_rule_ids(folder)};
    add_playables(&contents, mod_campaigns(folder), true);
    add_playables(&contents, mod_skirmish_maps(folder), false);
    return contents;
}

void mod_contents_free(ModContents *contents) {
    for (int i = 0; i < contents->playables.count; i++) {
        free(contents->playables.items[i].path);
        free(contents->playables.items[i].name);
    }
    free(contents->playables.items);
    json_decref(contents->rule_ids);
    *contents = (ModContents){0};
}
