/* What the files that make up a Project share. */
#pragma once

#include "editor/project.h"

/* As project_file, but it also finds one that has been removed. */
ProjectFile *project_find_file(const Project *project, const char *name);
/* Adds one with no content, if there is none of that name. */
ProjectFile *project_provide_file(Project *project, const char *name);
/* Makes it part of the edit under way, and takes the content over. */
void project_replace(Project *project, ProjectFile *file, FileContent content);
FileContent project_document_content(Project *project, json_t *json);
/* Takes the draft over. */
FileContent project_map_content(Project *project, const Draft *draft);
void file_content_free(FileContent *content);
void project_note_map_steps(Project *project);
void project_forget_steps(Project *project);

static inline bool file_has_content(const ProjectFile *file) {
    return file->content.serial != 0;
}

/* Whether the name is of a file in that folder, or below it. */
bool name_is_in_folder(const char *name, const char *folder);
/* Reads every document and map in the folder, as the project's first contents. */
bool project_read_files(Project *project, Error *error);
