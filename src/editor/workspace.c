#include "editor/workspace.h"

#include <string.h>

#include "content/tiled/save.h"
#include "editor/layers.h"

#define MAPS_FOLDER "maps"
#define RECENT_MAPS "editor/recent.txt"
#define RECENT_PROJECTS "editor/recent-projects.txt"
/* The attribute in which a recovery copy names the map's own file. */
#define ORIGIN_ATTRIBUTE "recoveredfrom"

static void read_recent(const Workspace *workspace, const char *list, NameList *paths) {
    name_list_free(paths);
    Buffer text = {0};
    Error ignored; /* there is none on the first run */
    if (file_read_text(path_join(workspace->user_folder.text, list).text, 1, &text, &ignored)) {
        char *rest = NULL;
        for (char *line = strtok_r(text.data, "\r\n", &rest); line && paths->count < RECENT_MAX;
             line = strtok_r(NULL, "\r\n", &rest)) {
            if (file_exists(line) || folder_exists(line)) {
                ARRAY_PUSH(paths, memory_copy_text(line));
            }
        }
    }
    buffer_free(&text);
}

static void note_recent(const Workspace *workspace, const char *list, NameList *paths,
                        const char *path) {
    Buffer text = {0};
    buffer_format(&text, "%s\n", path);
    read_recent(workspace, list, paths); /* another editor may have added to it */
    for (int i = 0; i < paths->count; i++) {
        if (!text_equal(paths->items[i], path)) {
            buffer_format(&text, "%s\n", paths->items[i]);
        }
    }
    Path file = path_join(workspace->user_folder.text, list);
    Error ignored; /* the list is only a convenience */
    if (folder_make(path_folder(file.text).text, &ignored)) {
        file_write(file.text, text.data, text.size, NULL, &ignored);
    }
    buffer_free(&text);
    read_recent(workspace, list, paths);
}

void workspace_note_project(Workspace *workspace, const char *folder) {
    note_recent(workspace, RECENT_PROJECTS, &workspace->recent_projects, folder);
}

void workspace_open(Workspace *workspace, const Rules *rules, const char *user_folder) {
    *workspace = (Workspace){.rules = rules,
                             .user_folder = path_from(user_folder),
                             .recovery = recovery_make(user_folder, MAP_RECOVERY_ENDING)};
    read_recent(workspace, RECENT_MAPS, &workspace->recent);
    read_recent(workspace, RECENT_PROJECTS, &workspace->recent_projects);
    workspace_new(workspace, MAP_WIDTH_DEFAULT, MAP_HEIGHT_DEFAULT);
}

void workspace_close(Workspace *workspace) {
    recovery_unlock(&workspace->recovery);
    draft_free(&workspace->draft);
    name_list_free(&workspace->recent);
    name_list_free(&workspace->recent_projects);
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
    recovery_drop(&workspace->recovery);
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
    note_recent(workspace, RECENT_MAPS, &workspace->recent, workspace->path.text);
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
        recovery_discard(copy);
    }
    return true;
}

bool workspace_save(Workspace *workspace, const char *path, Error *error) {
    Path target = path_absolute(path);
    if (!draft_save(&workspace->draft, target.text, error)) {
        return false;
    }
    workspace->path = target;
    workspace->file_time = file_changed_at(target.text);
    workspace->saved_version = draft_version(&workspace->draft);
    recovery_drop(&workspace->recovery);
    note_recent(workspace, RECENT_MAPS, &workspace->recent, workspace->path.text);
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

bool workspace_recovery_is_behind(const Workspace *workspace) {
    return recovery_is_behind(&workspace->recovery, workspace_is_unsaved(workspace)
                                                        ? draft_version(&workspace->draft)
                                                        : NONE);
}

bool workspace_update_recovery(Workspace *workspace, Error *error) {
    if (!workspace_is_unsaved(workspace)) {
        recovery_drop(&workspace->recovery);
        return true;
    }
    TiledMap marked = workspace->draft.map;
    marked.root = node_copy(marked.root);
    node_set(marked.root, ORIGIN_ATTRIBUTE, workspace->path.text);
    Buffer text = {0};
    tiled_print(&marked, TILED_TMX, path_folder(workspace->recovery.path.text).text, &text);
    bool ok = recovery_write(&workspace->recovery, &text, draft_version(&workspace->draft), error);
    buffer_free(&text);
    node_free(marked.root);
    return ok;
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
