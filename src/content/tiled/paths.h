/* The paths inside Tiled's files, each relative to the file that holds it. */
#pragma once

#include "base/path.h"
#include "content/tiled/node.h"

/* Makes `source` absolute. It may have been written on Windows, with backslashes. */
Path paths_resolve(const char *folder, const char *source);
/* Makes each relative path in the tree start at the folder `to`. */
void paths_rebase(Node *node, const char *from, const char *to);
/* Makes the paths of pictures absolute, and leaves the others. */
void paths_pin_images(Node *node, const char *folder);
