/* File paths as values, in UTF-8 with forward slashes. */
#pragma once

#include "base/error.h"

typedef struct Path {
    char text[4096];
} Path;

Path path_from(const char *text);
/* An absolute `relative` stands alone. */
Path path_join(const char *folder, const char *relative);
/* "." for a bare name. */
Path path_folder(const char *path);
/* Points into `path`. */
const char *path_name(const char *path);
/* The name without its ending. */
Path path_stem(const char *path);
/* From the root, with no "." or ".."; the file need not exist. */
Path path_absolute(const char *path);
/* The way from `folder` to `path`. */
Path path_relative(const char *folder, const char *path);

/* The folder that holds the running program. */
Path path_of_program(void);
