#include "view/art/sheets.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "platform/picture.h"

enum { MEGAPIXELS_MAX = 128, MEGAPIXELS_OF_FAILURE = 16 };

typedef struct Sheet {
    struct Sheet *next;
    uint64_t key;
    Image image; /* empty if it could not be read */
} Sheet;

static bool read_picture(Sheets *sheets, const TiledImage *image, Image *out, Error *error) {
    if (sheets->pixels >> 20 > MEGAPIXELS_MAX) {
        return error_set(error, "{path}: a map's pictures may have {most} million pixels in all",
                         TEXT_ARG("path", image->path), INT_ARG("most", MEGAPIXELS_MAX));
    }
    if (!picture_load(image->path, out, error)) {
        /* A file that fails can take as long as a large picture, so it counts against the limit. */
        sheets->pixels += file_exists(image->path) ? MEGAPIXELS_OF_FAILURE << 20 : 0;
        return false;
    }
    for (int i = 0; image->has_key && i < out->width * out->height; i++) {
        out->pixels[i] = out->pixels[i] == pixel_with_alpha(image->key, 255) ? 0 : out->pixels[i];
    }
    return true;
}

const Image *sheets_find(Sheets *sheets, const TiledImage *image) {
    if (!image->path) {
        return NULL;
    }
    uint64_t key = hash_text(image->has_key ? image->key + 1 : 0, image->path);
    Sheet **link = &sheets->buckets[key % SHEET_BUCKETS];
    while (*link && (*link)->key != key) {
        link = &(*link)->next;
    }
    if (!*link) {
        Image read = {0};
        Error error;
        if (!read_picture(sheets, image, &read, &error) && !sheets->first_fault.text[0]) {
            sheets->first_fault = error;
        }
        sheets->pixels += (int64_t)read.width * read.height;
        *link = memory_alloc(1, sizeof **link);
        **link = (Sheet){NULL, key, read};
    }
    return (*link)->image.pixels ? &(*link)->image : NULL;
}

void sheets_free(Sheets *sheets) {
    for (int i = 0; i < SHEET_BUCKETS; i++) {
        while (sheets->buckets[i]) {
            Sheet *sheet = sheets->buckets[i];
            sheets->buckets[i] = sheet->next;
            image_free(&sheet->image);
            free(sheet);
        }
    }
    sheets->pixels = 0;
    sheets->first_fault.text[0] = '\0';
}
