/* Reads and writes picture files, within the limits in docs/art.md. None of this needs a window. */
#pragma once

#include "base/path.h"
#include "base/text.h"
#include "paint/image.h"
#include "platform/bitmap_limits.h"

/* The file in `folder` that is called `name` before its extension, in any letter case. An SVG comes
 * first, then a PNG, then any other. The path is empty if there is none. */
Path picture_in_folder(const char *folder, const char *name);
/* The same for the folder and the name of `path`; `path` itself if that exists, or if none does. */
Path picture_find(const char *path);

/* Draws SVG text as large as fits in `width` by `height` with its shape kept, so one side may come
 * out shorter. A side given as 0 follows from the other. Text from a file must have passed
 * svg_check_limits, which picture_load_svg calls itself. */
bool picture_from_svg(const char *svg, int width, int height, Image *out, Error *error);
bool picture_load_svg(const char *path, int width, int height, Image *out, Error *error);

/* PNG, or any other bitmap that SDL2_image reads. */
bool picture_decode(const void *bytes, size_t size, Image *out, Error *error);
bool picture_load(const char *path, Image *out, Error *error);

bool picture_save_png(const Image *image, const char *path, Error *error);
