/* A project on the disk: making one, saving it, following other programs, and recovering it. */
#pragma once

#include "editor/project.h"
#include "editor/recovery.h"

#define PROJECTS_FOLDER "projects"
#define PROJECT_RECOVERY_ENDING ".json"

/* Makes a new folder for it in `parent`, with its manifest. `out` is that folder. */
bool project_create(const char *parent, const char *title, Path *out, Error *error);
bool folder_is_project(const char *folder);

bool project_file_is_unsaved(const ProjectFile *file);
/* The same by name, which also covers a file that has been removed. */
bool project_has_unsaved(const Project *project, const char *name);
bool project_is_unsaved(const Project *project);
/* Writes each unsaved file safely, and removes those that were removed. After a failure, the files
 * that were not written are still unsaved. */
bool project_save(Project *project, Error *error);

/* A file that another program has added, changed or removed since it was read or written here.
 * `name` is its name. */
bool project_find_change(const Project *project, Path *name);
/* Takes that file as it is on the disk, as a step that can be undone. If it cannot be read, the
 * change is overruled. */
bool project_reload(Project *project, const char *name, Error *error);
/* Stops the change from being reported; the file here counts as unsaved. */
void project_overrule_change(Project *project, const char *name);

/* Writes the copy if it is behind, or removes it if nothing is unsaved. */
bool project_keep_recovery(const Project *project, Recovery *recovery, Error *error);
/* The newest copy that an editor has left of the project in that folder, which is absolute. */
bool project_find_recovery(const char *folder, const char *user_folder, Path *copy);
/* Brings the copy's files into that project, as one step. A failure changes nothing. */
bool project_recover(Project *project, const char *copy, Error *error);
