/* A project's recovery copy is one JSON file, so that it is always whole:
 *
 *     {"folder": "/home/…", "files": {"mod.json": {…}, "maps/campaign/a.tmx": "<map…", "b": null}}
 *
 * It holds only the unsaved files: a document as it is, a map as text, a removed one as null. */
#include "editor/project_disk.h"

#include <string.h>

#include "content/tiled/save.h"
#include "editor/project_inner.h"

static Path folder_of(const Project *project, const char *name) {
    return path_folder(path_join(project->folder.text, name).text);
}

static json_t *copy_of(const Project *project, const ProjectFile *file) {
    if (!file->content.draft) {
        return file->content.json ? json_incref(file->content.json) : json_null();
    }
    Buffer text = {0};
    tiled_print(&file->content.draft->map, TILED_TMX, folder_of(project, file->name).text, &text);
    json_t *copy = json_string(buffer_text(&text));
    buffer_free(&text);
    return copy;
}

bool project_keep_recovery(const Project *project, Recovery *recovery, Error *error) {
    int version = project_is_unsaved(project) ? project->revision : NONE;
    if (!recovery_is_behind(recovery, version)) {
        return true;
    }
    if (version == NONE) {
        recovery_drop(recovery);
        return true;
    }
    json_t *files = json_object();
    for (int i = 0; i < project->files.count; i++) {
        const ProjectFile *file = project->files.items[i];
        if (project_file_is_unsaved(file)) {
            json_object_set_new(files, file->name, copy_of(project, file));
        }
    }
    json_t *copy = json_pack("{ssso}", "folder", project->folder.text, "files", files);
    Buffer text = {0};
    bool ok = copy && json_print(copy, JSON_COMPACT, &text)
                  ? recovery_write(recovery, &text, version, error)
                  : error_set(error, "{path}: the name is not UTF-8",
                              TEXT_ARG("path", project->folder.text));
    buffer_free(&text);
    json_decref(copy);
    return ok;
}

/* Empty if the copy cannot be read. */
static Path folder_of_copy(const char *copy) {
    Error ignored;
    json_t *json = json_read_file(copy, SAVE_MIB_MAX, &ignored);
    const char *text = json_string_value(json_object_get(json, "folder"));
    Path folder = path_from(text ? text : "");
    json_decref(json);
    return folder;
}

bool project_find_recovery(const char *folder, const char *user_folder, Path *copy) {
    NameList copies = recovery_list(user_folder, PROJECT_RECOVERY_ENDING);
    bool found = false;
    for (int i = 0; i < copies.count && !found; i++) {
        *copy = path_from(copies.items[i]);
        found = text_equal(folder_of_copy(copy->text).text, folder);
    }
    name_list_free(&copies);
    return found;
}

static FileContent read_copy(Project *project, const char *name, JsonNode node) {
    if (path_is_absolute(name) || strstr(path_from(name).text, "../")) {
        json_fail(node, "the file is outside the project");
    } else if (json_is_string(node.value)) {
        TiledMap map;
        Error error;
        if (tiled_parse(&map, json_text(node), folder_of(project, name).text, &error)) {
            Draft draft;
            draft_adopt(&draft, &project->rules, &map);
            return project_map_content(project, &draft);
        }
        json_fail_with(node, &error);
    } else if (!json_is_null(node.value) && json_expect_object(node)) {
        return project_document_content(project, json_deep_copy(node.value));
    }
    return (FileContent){0};
}

bool project_recover(Project *project, const char *copy, Error *error) {
    json_t *json = json_read_file(copy, SAVE_MIB_MAX, error);
    if (!json) {
        return false;
    }
    JsonNode files = json_key(json_root(json, error), "files");
    ARRAY(FileChange) changes = {0};
    for (JsonEntry entry = {0}; json_next_entry(files, &entry);) {
        FileContent content = read_copy(project, entry.key, entry.node);
        if (json_ok(files)) {
            ARRAY_PUSH(&changes,
                       (FileChange){project_provide_file(project, entry.key), .other = content});
        }
    }
    for (int i = 0; i < changes.count; i++) {
        ProjectFile *file = changes.items[i].file;
        if (json_ok(files)) {
            project_replace(project, file, changes.items[i].other);
            /* So that the user is told if the file is newer than the copy. */
            file->file_time = file->file_time > file_changed_at(copy) ? 0 : file->file_time;
        } else {
            file_content_free(&changes.items[i].other);
        }
    }
    project_commit(project, 0);
    free(changes.items);
    json_decref(json);
    return json_ok(files) || error_prefix_text(error, copy);
}
