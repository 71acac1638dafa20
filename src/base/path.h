/* File paths as values, in UTF-8 with forward slashes. On Windows these also take backslashes, and
 * a path may start with a drive or a share. */
#pragma once

#include "base/error.h"

typedef struct Path {
    char text[4096];
} Path;

Path path_from(const char *text);
bool path_is_absolute(const char *path);
/* If `relative` is absolute, `folder` is ignored. */
Path path_join(const char *folder, const char *relative);
/* The folder that holds `path`; "." for a bare name. */
Path path_folder(const char *path);
/* The last component. It points into `path`. */
const char *path_name(const char *path);
/* The last component without its extension. */
Path path_stem(const char *path);
/* A stem that any system takes for a file about this title: "Old Mill" gives "old-mill". */
Path path_stem_for(const char *title);
/* Whether `path` is that folder or lies in it, by their names alone. */
bool path_is_inside(const char *folder, const char *path);
/* The absolute path, with no "." or ".."; the file need not exist. */
Path path_absolute(const char *path);
/* `path`, relative to `folder`; or absolute, if it is on another drive. */
Path path_relative(const char *folder, const char *path);
