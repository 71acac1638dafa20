/* A project's edits, and the history that they share with the steps of its maps. */
#include "editor/project_inner.h"

static void step_free(ProjectStep *step) {
    for (int i = 0; i < step->changes.count; i++) {
        file_content_free(&step->changes.items[i].other);
    }
    free(step->changes.items);
    *step = (ProjectStep){0};
}

static void keep_steps(Project *project, int count) {
    while (project->steps.count > count) {
        step_free(&project->steps.items[--project->steps.count]);
    }
}

void project_forget_steps(Project *project) {
    keep_steps(project, 0);
    step_free(&project->open);
    free(project->steps.items);
}

static void note_change(Project *project, ProjectFile *file) {
    const Draft *draft = file->content.draft;
    file->noted_steps = draft ? draft->done : 0;
    file->noted_version = draft ? draft_version(draft) : 0;
    project->rules_are_behind |= name_is_in_folder(file->name, PROJECT_RULES);
    project->revision++;
}

/* A map's next edit must not merge with a step of its own that this one follows. */
static void add_step(Project *project, ProjectStep step) {
    keep_steps(project, project->done++);
    step.view = project->view;
    step.place = project->place;
    ARRAY_PUSH(&project->steps, step);
    for (int i = 0; i < project->files.count; i++) {
        Draft *draft = project->files.items[i]->content.draft;
        if (draft && draft->done > 0 && project->files.items[i] != step.changes.items[0].file) {
            draft->steps.items[draft->done - 1].merge_key = 0;
        }
    }
}

void project_note_map_steps(Project *project) {
    for (int i = 0; i < project->files.count; i++) {
        ProjectFile *file = project->files.items[i];
        const Draft *draft = file->content.draft;
        if (!draft || draft_version(draft) == file->noted_version) {
            continue;
        }
        keep_steps(project, project->done);
        for (int added = file->noted_steps; added < draft->done; added++) {
            ProjectStep step = {0};
            ARRAY_PUSH(&step.changes, (FileChange){file, .is_draft_step = true});
            add_step(project, step);
        }
        note_change(project, file);
    }
}

static bool step_has_file(const ProjectStep *step, const ProjectFile *file) {
    for (int i = 0; i < step->changes.count; i++) {
        if (step->changes.items[i].file == file) {
            return true;
        }
    }
    return false;
}

static void put_content(Project *project, ProjectFile *file, FileContent content) {
    file->content = content;
    file->rules_revision = NONE;
    note_change(project, file);
}

void project_replace(Project *project, ProjectFile *file, FileContent content) {
    project_note_map_steps(project);
    if (step_has_file(&project->open, file)) {
        file_content_free(&file->content);
    } else {
        ARRAY_PUSH(&project->open.changes, (FileChange){file, .other = file->content});
    }
    put_content(project, file, content);
}

json_t *project_edit(Project *project, const char *name) {
    ProjectFile *file = project_provide_file(project, name);
    if (!step_has_file(&project->open, file) || !file->content.json) {
        json_t *copy = file->content.json ? json_deep_copy(file->content.json) : json_object();
        project_replace(project, file, project_document_content(project, copy));
    }
    return file->content.json;
}

Draft *project_add_map(Project *project, const char *name, const Draft *draft) {
    project_replace(project, project_provide_file(project, name),
                    project_map_content(project, draft));
    return project_map(project, name);
}

void project_remove(Project *project, const char *name) {
    project_replace(project, project_provide_file(project, name), (FileContent){0});
}

static void swap_content(Project *project, FileChange *change) {
    FileContent content = change->file->content;
    put_content(project, change->file, change->other);
    change->other = content;
}

/* As text, since the order of an object's keys may matter, and json_equal ignores it. */
static bool documents_are_same(const json_t *a, const json_t *b) {
    if (!json_equal(a, b)) {
        return false;
    }
    Buffer texts[2] = {0};
    json_print(a, JSON_COMPACT, &texts[0]);
    json_print(b, JSON_COMPACT, &texts[1]);
    bool same = text_equal(buffer_text(&texts[0]), buffer_text(&texts[1]));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return same;
}

static void drop_idle_changes(Project *project, ProjectStep *step) {
    int kept = 0;
    for (int i = 0; i < step->changes.count; i++) {
        FileChange *change = &step->changes.items[i];
        const FileContent *now = &change->file->content;
        if (now->serial == change->other.serial ||
            documents_are_same(now->json, change->other.json)) {
            swap_content(project, change);
            file_content_free(&change->other);
        } else {
            step->changes.items[kept++] = *change;
        }
    }
    step->changes.count = kept;
}

static bool merges_with_last(const Project *project, const ProjectStep *step) {
    const ProjectStep *last = project->done ? &project->steps.items[project->done - 1] : NULL;
    bool merges = step->merge_key && project->done == project->steps.count && last &&
                  last->merge_key == step->merge_key;
    for (int i = 0; merges && i < step->changes.count; i++) {
        merges = step_has_file(last, step->changes.items[i].file);
    }
    return merges;
}

void project_commit(Project *project, uint64_t merge_key) {
    ProjectStep step = project->open;
    project->open = (ProjectStep){0};
    step.merge_key = merge_key;
    drop_idle_changes(project, &step);
    if (step.changes.count == 0 || merges_with_last(project, &step)) {
        step_free(&step);
    } else {
        add_step(project, step);
    }
    project->revision++;
}

static const ProjectFile *swap_step(Project *project, ProjectStep *step, bool backwards) {
    for (int i = 0; i < step->changes.count; i++) {
        FileChange *change = &step->changes.items[i];
        if (change->is_draft_step) {
            (backwards ? draft_undo : draft_redo)(change->file->content.draft);
            note_change(project, change->file);
        } else {
            swap_content(project, change);
        }
    }
    project->view = step->view;
    project->place = step->place;
    return step->changes.items[0].file;
}

bool project_is_editing(const Project *project) {
    for (int i = 0; i < project->files.count; i++) {
        const Draft *draft = project->files.items[i]->content.draft;
        if (draft && draft_is_editing(draft)) {
            return true;
        }
    }
    return false;
}

static void end_map_edits(Project *project) {
    for (int i = 0; i < project->files.count; i++) {
        if (project->files.items[i]->content.draft) {
            draft_end_edit(project->files.items[i]->content.draft);
        }
    }
    project_note_map_steps(project);
}

const ProjectFile *project_undo(Project *project) {
    end_map_edits(project);
    return project->done > 0 ? swap_step(project, &project->steps.items[--project->done], true)
                             : NULL;
}

const ProjectFile *project_redo(Project *project) {
    end_map_edits(project);
    return project->done < project->steps.count
               ? swap_step(project, &project->steps.items[project->done++], false)
               : NULL;
}
