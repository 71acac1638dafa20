/* A project's files and rules. */
#include "editor/project_inner.h"

#include <string.h>

#include "content/rules_read.h"

bool name_is_in_folder(const char *name, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(name, folder, length) == 0 && name[length] == '/';
}

ProjectFile *project_find_file(const Project *project, const char *name) {
    for (int i = 0; i < project->files.count; i++) {
        if (text_equal(project->files.items[i]->name, name)) {
            return project->files.items[i];
        }
    }
    return NULL;
}

static int compare_files(const void *a, const void *b) {
    return strcmp((*(ProjectFile *const *)a)->name, (*(ProjectFile *const *)b)->name);
}

ProjectFile *project_provide_file(Project *project, const char *name) {
    ProjectFile *file = project_find_file(project, name);
    if (!file) {
        file = memory_alloc(1, sizeof *file);
        file->name = memory_copy_text(name);
        ARRAY_PUSH(&project->files, file);
        qsort(project->files.items, (size_t)project->files.count, sizeof file, compare_files);
    }
    return file;
}

FileContent project_document_content(Project *project, json_t *json) {
    return (FileContent){.json = json, .serial = ++project->serials};
}

FileContent project_map_content(Project *project, const Draft *draft) {
    FileContent content = {.draft = memory_alloc(1, sizeof *draft), .serial = ++project->serials};
    *content.draft = *draft;
    content.draft->serial = -content.serial; /* a Workspace counts upward */
    return content;
}

void file_content_free(FileContent *content) {
    json_decref(content->json);
    if (content->draft) {
        draft_free(content->draft);
        free(content->draft);
    }
    *content = (FileContent){0};
}

static void reread_rules(Project *project) {
    json_t *documents = json_object();
    for (int i = 0; i < project->files.count; i++) {
        const ProjectFile *file = project->files.items[i];
        if (file->content.json && name_is_in_folder(file->name, PROJECT_RULES)) {
            json_object_set_nocheck(documents, file->name, file->content.json);
        }
    }
    Rules rules;
    project->rules_error = (Error){0};
    if (rules_extend(&rules, project->base, documents, &project->rules_error)) {
        rules_free(&project->rules);
        project->rules = rules;
        project->rules_revision++;
    }
    project->rules_are_behind = false;
    json_decref(documents);
}

bool project_open(Project *project, const char *folder, const Rules *base, Error *error) {
    *project = (Project){.folder = path_absolute(folder)};
    if (!folder_exists(folder)) {
        return error_set(error, "{path}: there is no such mod folder", TEXT_ARG("path", folder));
    }
    project->base = memory_alloc(1, sizeof *project->base);
    if (!rules_extend(project->base, base, NULL, error) ||
        !rules_extend(&project->rules, base, NULL, error) || !project_read_files(project, error)) {
        project_close(project);
        return false;
    }
    reread_rules(project);
    return true;
}

void project_close(Project *project) {
    project_forget_steps(project);
    for (int i = 0; i < project->files.count; i++) {
        ProjectFile *file = project->files.items[i];
        file_content_free(&file->content);
        free(file->fault);
        free(file->name);
        free(file);
    }
    free(project->files.items);
    rules_free(&project->rules);
    if (project->base) {
        rules_free(project->base);
        free(project->base);
    }
    *project = (Project){0};
}

void project_update(Project *project) {
    project_note_map_steps(project);
    if (project->rules_are_behind) {
        reread_rules(project);
    }
}

const char *project_title(const Project *project) {
    const json_t *manifest = project_document(project, PROJECT_MANIFEST);
    const char *name = json_string_value(json_object_get(manifest, "name"));
    return name && *name ? name : path_name(project->folder.text);
}

const ProjectFile *project_file(const Project *project, const char *name) {
    const ProjectFile *file = project_find_file(project, name);
    return file && (file_has_content(file) || file->fault) ? file : NULL;
}

NameList project_list(const Project *project, const char *folder) {
    NameList names = {0};
    for (int i = 0; i < project->files.count; i++) {
        const ProjectFile *file = project->files.items[i];
        if ((file_has_content(file) || file->fault) && name_is_in_folder(file->name, folder)) {
            ARRAY_PUSH(&names, memory_copy_text(file->name));
        }
    }
    return names;
}

const json_t *project_document(const Project *project, const char *name) {
    const ProjectFile *file = project_find_file(project, name);
    return file ? file->content.json : NULL;
}

Draft *project_map(Project *project, const char *name) {
    ProjectFile *file = project_find_file(project, name);
    Draft *draft = file ? file->content.draft : NULL;
    if (draft && file->rules_revision != project->rules_revision) {
        file->rules_revision = project->rules_revision;
        draft_refresh(draft);
        survey_check_winnable(&draft->survey);
    }
    return draft;
}

Path project_new_name(const Project *project, const char *folder, const char *title,
                      const char *ending) {
    Path stem = path_stem_for(title);
    Path name;
    text_format(name.text, sizeof name.text, "%s/%s%s", folder, stem.text, ending);
    for (int number = 2; project_file(project, name.text); number++) {
        text_format(name.text, sizeof name.text, "%s/%s-%d%s", folder, stem.text, number, ending);
    }
    return name;
}
