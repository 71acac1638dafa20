/* Files and folders. Every error names the path. */
#pragma once

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"

enum { FILE_MIB_MAX = 32, SAVE_MIB_MAX = 128 };

/* A file over `mib_max` MiB, or anything but a regular file, is refused without being read. */
bool file_read(const char *path, int mib_max, Buffer *out, Error *error);
/* As file_read, for UTF-8, or UTF-16 with its byte order mark. `out` is UTF-8, with no mark. */
bool file_read_text(const char *path, int mib_max, Buffer *out, Error *error);
/* Up to `size` bytes from `offset`, which counts from the end if it is negative. The result is
 * empty where the file cannot be read. */
Buffer file_read_part(const char *path, long offset, size_t size);

typedef struct WriteOptions {
    bool keep_previous; /* keep the old contents at file_previous_path */
    /* If set, reads the new file back; the target is replaced only if this accepts it. */
    bool (*verify)(const char *written_path, void *context, Error *error);
    void *context;
} WriteOptions;

/* Writes beside the target, flushes, and renames over it, so that at every moment the target is
 * either the old file or the new one, whole. It keeps the old file's permissions, and writes
 * through symbolic links. A read-only file, a device or a pipe is refused. `options` may be null.
 */
bool file_write(const char *path, const void *bytes, size_t size, const WriteOptions *options,
                Error *error);
/* Beside `path` itself, even where that is a link. */
Path file_previous_path(const char *path);
/* Replaces any file at `to`. */
bool file_rename(const char *from, const char *to, Error *error);
bool file_remove(const char *path);
bool file_exists(const char *path);
/* Whether it is a symbolic link, even one that points to nothing. */
bool file_is_link(const char *path);
/* Nanoseconds since 1970 of the last change, or 0 where there is no such file. */
int64_t file_changed_at(const char *path);

bool folder_exists(const char *path);
/* Makes the missing folders above it too. */
bool folder_make(const char *path, Error *error);

typedef ARRAY(char *) NameList;

/* The names in a folder that end with `ending` (null for all), in order; hidden ones left out. */
bool folder_list(const char *path, const char *ending, NameList *out, Error *error);
/* The index of the name, in any letter case, or NONE. */
int name_list_find(const NameList *list, const char *name);
void name_list_free(NameList *list);
