#include "editor/model/desk.h"

#include <string.h>
#include <time.h>

#include "content/tiled/save.h"
#include "editor/model/layers.h"
#include "editor/model/own_tileset.h"

#define MAPS_FOLDER "maps"
#define RECOVERY_FOLDER "editor/recovery"
#define RECENT_FILE "editor/recent.txt"
/* On the root of a recovery copy: the map's own file. */
#define ORIGIN_ATTRIBUTE "recoveredfrom"

static void read_recent(Desk *desk) {
    name_list_free(&desk->recent);
    desk->recent = (NameList){0};
    Buffer text = {0};
    Error ignored; /* there is none on the first run */
    if (file_read_text(path_join(desk->user_folder.text, RECENT_FILE).text, 1, &text, &ignored)) {
        char *rest = NULL;
        for (char *line = strtok_r(text.data, "\r\n", &rest);
             line && desk->recent.count < RECENT_MAX; line = strtok_r(NULL, "\r\n", &rest)) {
            if (file_exists(line)) {
                ARRAY_PUSH(&desk->recent, memory_copy_text(line));
            }
        }
    }
    buffer_free(&text);
}

static void note_recent(Desk *desk) {
    read_recent(desk); /* another editor may have added to it */
    Buffer text = {0};
    buffer_format(&text, "%s\n", desk->path.text);
    for (int i = 0; i < desk->recent.count; i++) {
        if (!text_equal(desk->recent.items[i], desk->path.text)) {
            buffer_format(&text, "%s\n", desk->recent.items[i]);
        }
    }
    Path list = path_join(desk->user_folder.text, RECENT_FILE);
    Error ignored; /* the list is only a convenience */
    if (folder_make(path_folder(list.text).text, &ignored)) {
        file_write(list.text, text.data, text.size, NULL, &ignored);
    }
    buffer_free(&text);
    read_recent(desk);
}

void desk_open(Desk *desk, const Rules *rules, const char *data_folder, const char *user_folder) {
    *desk = (Desk){.rules = rules,
                   .data_folder = path_from(data_folder),
                   .user_folder = path_from(user_folder)};
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    text_format(desk->recovery.text, sizeof desk->recovery.text, "%s/%012lld-%09ld.tmx",
                path_join(user_folder, RECOVERY_FOLDER).text, (long long)now.tv_sec, now.tv_nsec);
    read_recent(desk);
    desk_new(desk, MAP_WIDTH_DEFAULT, MAP_HEIGHT_DEFAULT);
}

void desk_close(Desk *desk) {
    draft_free(&desk->draft);
    name_list_free(&desk->recent);
}

Path desk_maps_folder(const Desk *desk) {
    return path_absolute(path_join(desk->user_folder.text, MAPS_FOLDER).text);
}

bool desk_is_unsaved(const Desk *desk) {
    return draft_version(&desk->draft) != desk->saved_version;
}

static void take_draft(Desk *desk, const Draft *draft, Path path) {
    draft_free(&desk->draft);
    desk->draft = *draft;
    desk->path = path;
    desk->file_time = *path.text ? file_changed_at(path.text) : 0;
    desk->saved_version = 0;
    desk_drop_recovery(desk);
}

void desk_new(Desk *desk, int width, int height) {
    Draft draft;
    draft_new(&draft, desk->rules, desk->data_folder.text, width, height);
    take_draft(desk, &draft, (Path){""});
}

bool desk_load(Desk *desk, const char *path, Error *error) {
    Draft draft;
    if (!draft_open(&draft, desk->rules, desk->data_folder.text, path, error)) {
        return false;
    }
    take_draft(desk, &draft, path_absolute(path));
    note_recent(desk);
    return true;
}

bool desk_recover(Desk *desk, const char *copy, Error *error) {
    Draft draft;
    if (!draft_open(&draft, desk->rules, desk->data_folder.text, copy, error)) {
        return false;
    }
    Path origin = path_from(node_text(draft.map.root, ORIGIN_ATTRIBUTE, ""));
    node_set(draft.map.root, ORIGIN_ATTRIBUTE, NULL);
    take_draft(desk, &draft, origin);
    desk->saved_version = NONE;
    if (desk->file_time > file_changed_at(copy)) {
        desk->file_time = 0; /* the file is newer than the copy, which the user must hear of */
    }
    Error ignored; /* then the old copy stays */
    if (desk_update_recovery(desk, &ignored)) {
        file_remove(copy);
    }
    return true;
}

static bool write_map(const Desk *desk, const char *path, Error *error) {
    Path folder = path_folder(path);
    if (!folder_make(folder.text, error)) {
        return false;
    }
    TiledMap portable = desk->draft.map;
    portable.root = node_copy(portable.root);
    own_tileset_copy_to(&portable, folder.text, desk->data_folder.text);
    bool ok = tiled_save(&portable, path, error);
    node_free(portable.root);
    return ok;
}

bool desk_save(Desk *desk, const char *path, Error *error) {
    Path target = path_absolute(path);
    if (!write_map(desk, target.text, error)) {
        return false;
    }
    desk->path = target;
    desk->file_time = file_changed_at(target.text);
    desk->saved_version = draft_version(&desk->draft);
    desk_drop_recovery(desk);
    note_recent(desk);
    return true;
}

bool desk_file_changed(const Desk *desk) {
    int64_t time = *desk->path.text ? file_changed_at(desk->path.text) : 0;
    return time != 0 && time != desk->file_time;
}

void desk_overrule_change(Desk *desk) {
    desk->file_time = file_changed_at(desk->path.text);
    desk->saved_version = NONE;
}

/* A second editor offers this one's copy too, and may have discarded it. */
bool desk_recovery_is_behind(const Desk *desk) {
    if (!desk_is_unsaved(desk)) {
        return desk->recovery_version != NONE;
    }
    return desk->recovery_version != draft_version(&desk->draft) ||
           !file_exists(desk->recovery.text);
}

bool desk_update_recovery(Desk *desk, Error *error) {
    if (!desk_is_unsaved(desk)) {
        desk_drop_recovery(desk);
        return true;
    }
    TiledMap marked = desk->draft.map;
    marked.root = node_copy(marked.root);
    node_set(marked.root, ORIGIN_ATTRIBUTE, desk->path.text);
    Path folder = path_folder(desk->recovery.text);
    Buffer text = {0};
    tiled_print(&marked, TILED_TMX, folder.text, &text);
    bool ok = folder_make(folder.text, error) &&
              file_write(desk->recovery.text, text.data, text.size, NULL, error);
    buffer_free(&text);
    node_free(marked.root);
    desk->recovery_version = ok ? draft_version(&desk->draft) : desk->recovery_version;
    return ok;
}

void desk_drop_recovery(Desk *desk) {
    file_remove(desk->recovery.text);
    desk->recovery_version = NONE;
}

bool desk_find_recovery(const Desk *desk, Path *out) {
    Path folder = path_folder(desk->recovery.text);
    NameList names = {0};
    Error ignored; /* there is no folder until the first edit */
    folder_list(folder.text, ".tmx", &names, &ignored);
    bool found = false;
    for (int i = names.count - 1; i >= 0 && !found; i--) {
        *out = path_join(folder.text, names.items[i]);
        found = !text_equal(names.items[i], path_name(desk->recovery.text));
    }
    name_list_free(&names);
    return found;
}

Path desk_recovery_name(const char *copy) {
    TiledMap map;
    Error ignored; /* recovering it will say why */
    tiled_read(&map, copy, &ignored);
    const char *title = node_property(map.root, schema_fields[FIELD_NAME].name);
    Path name = path_from(title ? title : path_name(node_text(map.root, ORIGIN_ATTRIBUTE, "")));
    tiled_free(&map);
    return name;
}
