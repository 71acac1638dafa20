/* The draft and its files: its own file, the recent files, and the recovery copy. */
#pragma once

#include "base/file.h"
#include "editor/draft.h"
#include "editor/recovery.h"

#define MAP_RECOVERY_ENDING ".tmx"

enum { RECENT_MAX = 8 };

typedef struct Workspace {
    Draft draft;
    const Rules *rules;
    Path user_folder;
    Path path;         /* absolute; empty until the map has a file */
    int64_t file_time; /* of that file, when it was last read or written here */
    int saved_version; /* of the draft, or NONE if no version of it is saved */
    Recovery recovery;
    NameList recent;          /* maps, newest first */
    NameList recent_projects; /* folders, likewise */
} Workspace;

/* Starts with a new map. */
void workspace_open(Workspace *workspace, const Rules *rules, const char *user_folder);
/* Leaves the recovery copy where it is. */
void workspace_close(Workspace *workspace);

/* The folder that the skirmish list shows. */
Path workspace_maps_folder(const Workspace *workspace);
bool workspace_is_unsaved(const Workspace *workspace);
void workspace_note_project(Workspace *workspace, const char *folder);

/* Each replaces the draft, unless it fails. */
void workspace_new(Workspace *workspace, int width, int height);
bool workspace_load(Workspace *workspace, const char *path, Error *error);
bool workspace_recover(Workspace *workspace, const char *copy, Error *error);

bool workspace_save(Workspace *workspace, const char *path, Error *error);
/* Whether another program has written the map's file. */
bool workspace_file_changed(const Workspace *workspace);
/* Stops workspace_file_changed from reporting the present change; the draft counts as unsaved. */
void workspace_overrule_change(Workspace *workspace);

bool workspace_recovery_is_behind(const Workspace *workspace);
/* Writes the recovery copy, or removes it if nothing is unsaved. */
bool workspace_update_recovery(Workspace *workspace, Error *error);
/* The title or the file name of the map in a recovery copy; empty if it has neither. */
Path workspace_recovery_name(const char *copy);
