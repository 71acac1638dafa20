#include "editor/project_disk.h"

#include <stdio.h>

#include "base/folder.h"
#include "content/tiled/save.h"
#include "editor/project_inner.h"

#define FIRST_VERSION "1.0"

enum { DOCUMENT_FORMAT = JSON_INDENT(2) };

static Path path_of(const Project *project, const char *name) {
    return path_join(project->folder.text, name);
}

static bool write_document(const char *path, const json_t *json, Error *error) {
    return folder_make(path_folder(path).text, error) &&
           json_write_file(path, json, DOCUMENT_FORMAT, NULL, error);
}

bool project_create(const char *parent, const char *title, Path *out, Error *error) {
    Path first = path_absolute(path_join(parent, path_stem_for(title).text).text);
    *out = first;
    for (int number = 2; folder_exists(out->text) || file_exists(out->text); number++) {
        text_format(out->text, sizeof out->text, "%s-%d", first.text, number);
    }
    json_t *manifest =
        json_pack("{ssssss}", "name", title, "version", FIRST_VERSION, "description", "");
    bool ok = write_document(path_join(out->text, PROJECT_MANIFEST).text, manifest, error);
    json_decref(manifest);
    return ok;
}

bool folder_is_project(const char *folder) {
    return file_exists(path_join(folder, PROJECT_MANIFEST).text);
}

static bool name_is_map(const char *name) {
    TiledFormat format;
    Error ignored;
    return name_is_in_folder(name, PROJECT_MAPS) && tiled_format_of(name, &format, &ignored);
}

/* The manifest, and whatever the game would read as rules, a campaign or a map. */
static NameList list_disk(const Project *project) {
    static const char *const folders[] = {PROJECT_RULES, PROJECT_CAMPAIGNS, PROJECT_CAMPAIGN_MAPS,
                                          PROJECT_SKIRMISH_MAPS};
    NameList found = {0};
    if (folder_is_project(project->folder.text)) {
        ARRAY_PUSH(&found, memory_copy_text(PROJECT_MANIFEST));
    }
    for (int i = 0; i < COUNT_OF(folders); i++) {
        NameList names = {0};
        Error no_folder;
        folder_list(path_of(project, folders[i]).text, NULL, &names, &no_folder);
        for (int j = 0; j < names.count; j++) {
            Path name = path_join(folders[i], names.items[j]);
            if ((name_is_map(name.text) || text_ends_with(name.text, ".json")) &&
                file_exists(path_of(project, name.text).text)) {
                ARRAY_PUSH(&found, memory_copy_text(name.text));
            }
        }
        name_list_free(&names);
    }
    return found;
}

static bool read_content(Project *project, const char *name, FileContent *out, Error *error) {
    Path path = path_of(project, name);
    *out = (FileContent){0};
    if (!file_exists(path.text)) {
        return true;
    }
    if (name_is_map(name)) {
        Draft draft;
        bool is_read = draft_open(&draft, &project->rules, path.text, error);
        *out = is_read ? project_map_content(project, &draft) : *out;
        return is_read;
    }
    json_t *json = json_read_file(path.text, FILE_MIB_MAX, error);
    if (json && !json_expect_object(json_root(json, error))) {
        json_decref(json);
        return error_prefix_text(error, path.text);
    }
    *out = json ? project_document_content(project, json) : *out;
    return json;
}

static void set_fault(ProjectFile *file, const Error *fault) {
    free(file->fault);
    file->fault = fault ? memory_alloc(1, sizeof *fault) : NULL;
    if (fault) {
        *file->fault = *fault;
    }
}

static void note_saved(const Project *project, ProjectFile *file) {
    file->file_time = file_changed_at(path_of(project, file->name).text);
    file->saved_serial = file->content.serial;
    file->saved_version = file->content.draft ? draft_version(file->content.draft) : 0;
    set_fault(file, NULL);
}

bool project_read_files(Project *project, Error *error) {
    NameList names = list_disk(project);
    bool ok = true;
    for (int i = 0; ok && i < names.count; i++) {
        ProjectFile *file = project_provide_file(project, names.items[i]);
        bool is_read = read_content(project, file->name, &file->content, error);
        note_saved(project, file);
        set_fault(file, is_read ? NULL : error);
        ok = is_read || name_is_map(file->name);
    }
    name_list_free(&names);
    return ok;
}

bool project_file_is_unsaved(const ProjectFile *file) {
    const Draft *draft = file->content.draft;
    return file->content.serial != file->saved_serial ||
           (draft && draft_version(draft) != file->saved_version);
}

bool project_has_unsaved(const Project *project, const char *name) {
    const ProjectFile *file = project_find_file(project, name);
    return file && project_file_is_unsaved(file);
}

bool project_is_unsaved(const Project *project) {
    for (int i = 0; i < project->files.count; i++) {
        if (project_file_is_unsaved(project->files.items[i])) {
            return true;
        }
    }
    return false;
}

static bool save_file(const Project *project, ProjectFile *file, Error *error) {
    Path path = path_of(project, file->name);
    bool ok = file->content.draft  ? draft_save(file->content.draft, path.text, error)
              : file->content.json ? write_document(path.text, file->content.json, error)
                                   : file_remove(path.text) || !file_exists(path.text) ||
                                         error_set(error, "{path}: the file cannot be removed",
                                                   TEXT_ARG("path", path.text));
    if (ok) {
        note_saved(project, file);
    }
    return ok;
}

/* Files are removed last, so that one that was renamed is never missing under both names. */
bool project_save(Project *project, Error *error) {
    project->revision++;
    for (int removes = 0; removes <= 1; removes++) {
        for (int i = 0; i < project->files.count; i++) {
            ProjectFile *file = project->files.items[i];
            if (project_file_is_unsaved(file) && file_has_content(file) != removes &&
                !save_file(project, file, error)) {
                return false;
            }
        }
    }
    /* The game refuses a folder of rules that has none. Only an empty folder is removed. */
    if (folder_exists(path_of(project, PROJECT_RULES).text) &&
        !file_is_link(path_of(project, PROJECT_RULES).text)) {
        folder_remove_if_empty(path_of(project, PROJECT_RULES).text);
    }
    return true;
}

bool project_find_change(const Project *project, Path *name) {
    for (int i = 0; i < project->files.count; i++) {
        const ProjectFile *file = project->files.items[i];
        if (file_changed_at(path_of(project, file->name).text) != file->file_time) {
            *name = path_from(file->name);
            return true;
        }
    }
    NameList names = list_disk(project);
    bool found = false;
    for (int i = 0; i < names.count && !found; i++) {
        *name = path_from(names.items[i]);
        found = !project_find_file(project, name->text);
    }
    name_list_free(&names);
    return found;
}

void project_overrule_change(Project *project, const char *name) {
    ProjectFile *file = project_provide_file(project, name);
    file->file_time = file_changed_at(path_of(project, name).text);
    file->saved_serial = NONE;
    project->revision++;
}

bool project_reload(Project *project, const char *name, Error *error) {
    ProjectFile *file = project_provide_file(project, name);
    FileContent content;
    if (read_content(project, name, &content, error)) {
        project_replace(project, file, content);
        project_commit(project, 0);
        note_saved(project, file);
        return true;
    }
    if (file_has_content(file)) {
        project_overrule_change(project, name);
    } else {
        note_saved(project, file); /* so that saving leaves it alone */
        set_fault(file, error);
    }
    return false;
}
