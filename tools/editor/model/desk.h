/* The draft and its files: where it is saved, the recent ones, and the copy that outlives a kill.
 */
#pragma once

#include "base/file.h"
#include "editor/model/draft.h"

enum { RECENT_MAX = 8 };

typedef struct Desk {
    Draft draft;
    const Rules *rules;
    Path data_folder;
    Path user_folder;
    Path path;         /* absolute; empty until the map has a file */
    int64_t file_time; /* of that file, when it was last read or written here */
    int saved_version; /* of the draft, or NONE if no version of it is saved */
    Path recovery;     /* this editor's own */
    int recovery_version;
    NameList recent; /* newest first */
} Desk;

/* Starts with a new map. */
void desk_open(Desk *desk, const Rules *rules, const char *data_folder, const char *user_folder);
/* Leaves the recovery copy where it is. */
void desk_close(Desk *desk);

/* The folder that the skirmish list shows. */
Path desk_maps_folder(const Desk *desk);
bool desk_is_unsaved(const Desk *desk);

/* Each gives up the present draft, but only if it succeeds. */
void desk_new(Desk *desk, int width, int height);
bool desk_load(Desk *desk, const char *path, Error *error);
bool desk_recover(Desk *desk, const char *copy, Error *error);

bool desk_save(Desk *desk, const char *path, Error *error);
/* Whether another program has written the map's file. */
bool desk_file_changed(const Desk *desk);
/* Stops desk_file_changed from reporting the present change; the draft counts as unsaved. */
void desk_overrule_change(Desk *desk);

bool desk_recovery_is_behind(const Desk *desk);
/* Writes the recovery copy, or removes it if nothing is unsaved. */
bool desk_update_recovery(Desk *desk, Error *error);
void desk_drop_recovery(Desk *desk);
/* The newest copy that another run of the editor left. */
bool desk_find_recovery(const Desk *desk, Path *out);
/* The title or the file name of the map in such a copy; empty if it has neither. */
Path desk_recovery_name(const char *copy);
