#include "editor/workspace.h"

#include <string.h>
#include <time.h>

#include "base/file_lock.h"
#include "content/tiled/save.h"
#include "editor/layers.h"
#include "editor/own_tileset.h"

#define MAPS_FOLDER "maps"
#define RECOVERY_FOLDER "editor/recovery"
#define RECENT_FILE "editor/recent.txt"
/* The attribute in which a recovery copy names the map's own file. */
#define ORIGIN_ATTRIBUTE "recoveredfrom"

/* The copy itself cannot hold the lock, since each write replaces it. */
static Path lock_path(const char *copy) {
    Path lock;
    text_format(lock.text, sizeof lock.text, "%s.lock", copy);
    return lock;
}

static void unlock_recovery(Workspace *workspace) {
    file_unlock(workspace->recovery_lock);
    workspace->recovery_lock = NONE;
    file_remove(lock_path(workspace->recovery.text).text);
}

static void read_recent(Workspace *workspace) {
    name_list_free(&workspace->recent);
    Buffer text = {0};
    Error ignored; /* there is none on the first run */
    if (file_read_text(path_join(workspace->user_folder.text, RECENT_FILE).text, 1, &text,
                       &ignored)) {
        char *rest = NULL;
        for (char *line = strtok_r(text.data, "\r\n", &rest);
             line && workspace->recent.count < RECENT_MAX; line = strtok_r(NULL, "\r\n", &rest)) {
            if (file_exists(line)) {
                ARRAY_PUSH(&workspace->recent, memory_copy_text(line));
            }
        }
    }
    buffer_free(&text);
}

static void note_recent(Workspace *workspace) {
    read_recent(workspace); /* another editor may have added to it */
    Buffer text = {0};
    buffer_format(&text, "%s\n", workspace->path.text);
    for (int i = 0; i < workspace->recent.count; i++) {
        if (!text_equal(workspace->recent.items[i], workspace->path.text)) {
            buffer_format(&text, "%s\n", workspace->recent.items[i]);
        }
    }
    Path list = path_join(workspace->user_folder.text, RECENT_FILE);
    Error ignored; /* the list is only a convenience */
    if (folder_make(path_folder(list.text).text, &ignored)) {
        file_write(list.text, text.data, text.size, NULL, &ignored);
    }
    buffer_free(&text);
    read_recent(workspace);
}

void workspace_open(Workspace *workspace, const Rules *rules, const char *user_folder) {
    *workspace =
        (Workspace){.rules = rules, .user_folder = path_from(user_folder), .recovery_lock = NONE};
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    text_format(workspace->recovery.text, sizeof workspace->recovery.text, "%s/%012lld-%09ld.tmx",
                path_join(user_folder, RECOVERY_FOLDER).text, (long long)now.tv_sec, now.tv_nsec);
    read_recent(workspace);
    workspace_new(workspace, MAP_WIDTH_DEFAULT, MAP_HEIGHT_DEFAULT);
}

void workspace_close(Workspace *workspace) {
    unlock_recovery(workspace);
    draft_free(&workspace->draft);
    name_list_free(&workspace->recent);
}

Path workspace_maps_folder(const Workspace *workspace) {
    return path_absolute(path_join(workspace->user_folder.text, MAPS_FOLDER).text);
}

bool workspace_is_unsaved(const Workspace *workspace) {
    return draft_version(&workspace->draft) != workspace->saved_version;
}

static void take_draft(Workspace *workspace, const Draft *draft, Path path) {
    int serial = workspace->draft.serial + 1;
    draft_free(&workspace->draft);
    workspace->draft = *draft;
    workspace->draft.serial = serial;
    workspace->path = path;
    workspace->file_time = *path.text ? file_changed_at(path.text) : 0;
    workspace->saved_version = 0;
    workspace_drop_recovery(workspace);
}

void workspace_new(Workspace *workspace, int width, int height) {
    Draft draft;
    draft_new(&draft, workspace->rules, width, height);
    take_draft(workspace, &draft, (Path){""});
}

bool workspace_load(Workspace *workspace, const char *path, Error *error) {
    Draft draft;
    if (!draft_open(&draft, workspace->rules, path, error)) {
        return false;
    }
    take_draft(workspace, &draft, path_absolute(path));
    note_recent(workspace);
    return true;
}

bool workspace_recover(Workspace *workspace, const char *copy, Error *error) {
    Draft draft;
    if (!draft_open(&draft, workspace->rules, copy, error)) {
        return false;
    }
    Path origin = path_from(node_text(draft.map.root, ORIGIN_ATTRIBUTE, ""));
    node_set(draft.map.root, ORIGIN_ATTRIBUTE, NULL);
    take_draft(workspace, &draft, origin);
    workspace->saved_version = NONE;
    if (workspace->file_time > file_changed_at(copy)) {
        workspace->file_time = 0; /* so that the user is told that the file is newer */
    }
    Error ignored; /* then the old copy stays */
    if (workspace_update_recovery(workspace, &ignored)) {
        workspace_discard_recovery(copy);
    }
    return true;
}

static bool write_map(const Workspace *workspace, const char *path, Error *error) {
    Path folder = path_folder(path);
    if (!folder_make(folder.text, error)) {
        return false;
    }
    TiledMap portable = workspace->draft.map;
    portable.root = node_copy(portable.root);
    own_tileset_copy_to(&portable, folder.text);
    bool ok = tiled_save(&portable, path, error);
    node_free(portable.root);
    return ok;
}

bool workspace_save(Workspace *workspace, const char *path, Error *error) {
    Path target = path_absolute(path);
    if (!write_map(workspace, target.text, error)) {
        return false;
    }
    workspace->path = target;
    workspace->file_time = file_changed_at(target.text);
    workspace->saved_version = draft_version(&workspace->draft);
    workspace_drop_recovery(workspace);
    note_recent(workspace);
    return true;
}

bool workspace_file_changed(const Workspace *workspace) {
    int64_t time = *workspace->path.text ? file_changed_at(workspace->path.text) : 0;
    return time != 0 && time != workspace->file_time;
}

void workspace_overrule_change(Workspace *workspace) {
    workspace->file_time = file_changed_at(workspace->path.text);
    workspace->saved_version = NONE;
}

/* It is also behind if something has removed it. */
bool workspace_recovery_is_behind(const Workspace *workspace) {
    if (!workspace_is_unsaved(workspace)) {
        return workspace->recovery_version != NONE;
    }
    return workspace->recovery_version != draft_version(&workspace->draft) ||
           !file_exists(workspace->recovery.text);
}

bool workspace_update_recovery(Workspace *workspace, Error *error) {
    if (!workspace_is_unsaved(workspace)) {
        workspace_drop_recovery(workspace);
        return true;
    }
    TiledMap marked = workspace->draft.map;
    marked.root = node_copy(marked.root);
    node_set(marked.root, ORIGIN_ATTRIBUTE, workspace->path.text);
    Path folder = path_folder(workspace->recovery.text);
    Buffer text = {0};
    tiled_print(&marked, TILED_TMX, folder.text, &text);
    bool ok = folder_make(folder.text, error);
    if (ok && workspace->recovery_lock == NONE) {
        workspace->recovery_lock = file_lock(lock_path(workspace->recovery.text).text);
    }
    ok = ok && file_write(workspace->recovery.text, text.data, text.size, NULL, error);
    buffer_free(&text);
    node_free(marked.root);
    workspace->recovery_version =
        ok ? draft_version(&workspace->draft) : workspace->recovery_version;
    return ok;
}

void workspace_drop_recovery(Workspace *workspace) {
    file_remove(workspace->recovery.text);
    unlock_recovery(workspace);
    workspace->recovery_version = NONE;
}

void workspace_discard_recovery(const char *copy) {
    file_remove(copy);
    file_remove(lock_path(copy).text);
}

bool workspace_find_recovery(const Workspace *workspace, Path *out) {
    Path folder = path_folder(workspace->recovery.text);
    NameList names = {0};
    Error ignored; /* there is no folder until the first edit */
    folder_list(folder.text, ".tmx", &names, &ignored);
    bool found = false;
    for (int i = names.count - 1; i >= 0 && !found; i--) {
        *out = path_join(folder.text, names.items[i]);
        found = !file_is_locked(lock_path(out->text).text);
    }
    name_list_free(&names);
    return found;
}

Path workspace_recovery_name(const char *copy) {
    TiledMap map;
    Error ignored; /* recovering it will say why */
    tiled_read(&map, copy, &ignored);
    const char *title = node_property(map.root, schema_fields[FIELD_NAME].name);
    Path name = path_from(title ? title : path_name(node_text(map.root, ORIGIN_ATTRIBUTE, "")));
    tiled_free(&map);
    return name;
}
