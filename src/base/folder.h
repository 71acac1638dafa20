/* Whole folders: making one to work in, filling it, moving it and removing it. */
#pragma once

#include "base/file.h"

/* The size in bytes of a regular file; anything else is refused. */
bool folder_measure_file(const char *path, int64_t *size, Error *error);
/* Makes a new, empty and hidden folder in `parent`, or among the system's temporary files if that
 * is null. */
bool folder_make_temporary(const char *parent, Path *out, Error *error);
/* Writes a file that must not exist yet, and makes the folders above it. Unlike file_write it does
 * not wait for the disk, so it suits a folder that is filled first and then moved into place. */
bool folder_add_file(const char *path, const void *bytes, size_t size, Error *error);
/* Moves a folder or a file within one disk. */
bool folder_move(const char *from, const char *to, Error *error);
/* Removes a folder with all that is in it, or a file. Symbolic links are not followed. */
bool folder_remove(const char *path, Error *error);
/* The same, for what the program made for itself. */
void folder_discard(const char *path);
void folder_remove_if_empty(const char *path);
