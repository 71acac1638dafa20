/* The file in which an editor keeps a copy of its unsaved work. It is locked while the editor runs,
 * so that no other editor offers to recover it. */
#pragma once

#include "base/file.h"

/* How often an editor writes its copy, and looks for another program's changes to its files. */
#define WATCH_SECONDS 1.0

typedef struct Recovery {
    Path path;
    int version; /* of the work that the copy holds, or NONE if there is no copy */
    int lock;    /* or NONE */
} Recovery;

/* Chooses a new name with that ending, and writes nothing yet. */
Recovery recovery_make(const char *user_folder, const char *ending);
/* `version` is of the work, or NONE if it is all saved. A copy that has been removed is behind. */
bool recovery_is_behind(const Recovery *recovery, int version);
bool recovery_write(Recovery *recovery, const Buffer *text, int version, Error *error);
/* Removes the copy. */
void recovery_drop(Recovery *recovery);
/* Leaves the copy for a later editor to find. */
void recovery_unlock(Recovery *recovery);

/* The copies with that ending whose editors are no longer running, newest first. */
NameList recovery_list(const char *user_folder, const char *ending);
/* The first of those. */
bool recovery_find(const char *user_folder, const char *ending, Path *out);
void recovery_discard(const char *copy);
