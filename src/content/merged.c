#include "content/merged.h"

#include <string.h>

#include "base/data.h"

static void merge_section(MergedFiles *files, const char *name, JsonNode node, const char *path) {
    json_t *entries = json_object_get(files->sections, name);
    for (JsonEntry entry = {0}; json_next_entry(node, &entry) && json_expect_object(entry.node);) {
        if (!in_range((int)strlen(entry.key), 1, MERGED_ID_BYTES_MAX)) {
            json_fail(node, "an id must have from 1 to {most} bytes",
                      INT_ARG("most", MERGED_ID_BYTES_MAX));
        }
        if (!json_object_get(entries, entry.key)) {
            json_object_set_new(entries, entry.key, json_object());
        }
        json_object_update(json_object_get(entries, entry.key), (json_t *)entry.node.value);
        json_object_set_new(json_object_get(files->origins, name), entry.key,
                            json_string_nocheck(path));
    }
}

static bool merge_file(MergedFiles *files, const char *path, const char *const *sections,
                       Error *error) {
    json_t *value = json_read_file(path, FILE_MIB_MAX, error);
    if (!value) {
        return false;
    }
    JsonNode root = json_root(value, error);
    json_only_keys(root, sections);
    for (const char *const *name = sections; *name; name++) {
        merge_section(files, *name, json_key(root, *name), path);
    }
    json_decref(value);
    return json_ok(root) || error_prefix_text(error, path);
}

static bool merge_folder(MergedFiles *files, const char *folder, const char *const *sections,
                         Error *error) {
    NameList names;
    bool done = folder_list(folder, ".json", &names, error);
    for (int i = 0; done && i < names.count; i++) {
        done = merge_file(files, path_join(folder, names.items[i]).text, sections, error);
    }
    name_list_free(&names);
    return done;
}

bool merged_read(MergedFiles *out, const char *folder, const char *const *sections, Error *error) {
    *out = (MergedFiles){json_object(), json_object(), data_game_path(folder)};
    for (const char *const *name = sections; *name; name++) {
        json_object_set_new(out->sections, *name, json_object());
        json_object_set_new(out->origins, *name, json_object());
    }
    NameList folders = data_find_all(folder);
    bool done = true;
    for (int i = 0; done && i < folders.count; i++) {
        done = merge_folder(out, folders.items[i], sections, error);
    }
    name_list_free(&folders);
    return done;
}

void *merged_array(const MergedFiles *files, MergedSection section, void *context, Arena *arena,
                   int *count, Error *error) {
    JsonNode entries = json_key(json_root(files->sections, error), section.name);
    const json_t *origins = json_object_get(files->origins, section.name);
    const char *file = files->folder.text;
    int size = (int)json_object_size(entries.value);
    char *array = arena_alloc(arena, (size_t)min_int(size, section.most) + 1, section.entry_size);
    *count = 0;
    for (JsonEntry entry = {0}; json_next_entry(entries, &entry);) {
        file = json_string_value(json_object_get(origins, entry.key));
        if (*count == section.most) {
            json_fail(entries, "more entries than the limit of {most}",
                      INT_ARG("most", section.most));
        } else {
            section.read(context, array + (size_t)(*count)++ * section.entry_size, entry.key,
                         entry.node);
        }
    }
    if (size < section.least) {
        json_fail(entries, "there must be at least {least}", INT_ARG("least", section.least));
    }
    if (!json_ok(entries)) {
        error_prefix_text(error, file);
        return NULL;
    }
    return array;
}

int merged_find(const MergedFiles *files, const char *section, JsonNode node, const char *kind) {
    ARRAY(const char *) ids = {0};
    json_t *entries = json_object_get(files->sections, section);
    for (void *at = json_object_iter(entries); at; at = json_object_iter_next(entries, at)) {
        ARRAY_PUSH(&ids, json_object_iter_key(at));
    }
    int found = json_choice(node, ids.items, ids.count, kind);
    free(ids.items);
    return found;
}

void merged_free(MergedFiles *files) {
    json_decref(files->sections);
    json_decref(files->origins);
    files->sections = files->origins = NULL;
}
