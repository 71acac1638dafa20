/* The pictures of a Tiled map's tilesets and image layers, each read once. */
#pragma once

#include "content/tiled/map.h"
#include "paint/image.h"

enum { SHEET_BUCKETS = 256 };

/* All zeros is an empty one. */
typedef struct Sheets {
    struct Sheet *buckets[SHEET_BUCKETS];
    int64_t pixels;
    Error first_fault; /* its text is empty until a picture cannot be read */
} Sheets;

/* With its key colour made transparent. Null if it has no file, or that cannot be read. */
const Image *sheets_find(Sheets *sheets, const TiledImage *image);
void sheets_free(Sheets *sheets);
