/* The calls on files that differ between systems. Private to base: posix/ and windows/ define them.
 * Those that fail set errno. */
#pragma once

#include "base/path.h"

/* As open, in binary, for this program alone, and with no waiting for the other end of a pipe. */
int disk_open(const char *path, int flags);
bool disk_flush(int file);
void disk_flush_folder(const char *path);
/* Gives the open file the owner and permissions of the one at `model`, as far as it may. */
void disk_copy_permissions(int file, const char *model);
/* Renames, and replaces any file at `to`. */
bool disk_replace(const char *from, const char *to);
/* Makes a hard link. */
bool disk_link(const char *file, const char *name);
bool disk_is_link(const char *path);
/* Removes a file, or a link to anything. */
bool disk_remove(const char *path);
/* False if `path` is not a symbolic link, or the system does not say where it leads. */
bool disk_read_link(const char *path, Path *target);
bool disk_make_folder(const char *path);
/* As mkdtemp: `pattern` ends with XXXXXX, which is changed to make a new name. */
bool disk_make_unique_folder(char *pattern);
Path disk_temporary_folder(void);
/* As file_changed_at. */
int64_t disk_changed_at(const char *path);
