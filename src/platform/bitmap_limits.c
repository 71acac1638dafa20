#include "platform/bitmap_limits.h"

#include <string.h>

enum {
    JPEG_SCAN = 0xda,
    JPEG_END = 0xd9,
    TIFF_SAMPLES = 277,
    TIFF_TILE_WIDTH = 322,
    TIFF_TILE_HEIGHT = 323
};

typedef struct BitmapFile {
    const uint8_t *bytes;
    size_t size;
    bool is_little_endian;
} BitmapFile;

/* Bytes past the end count as 0. */
static uint64_t number_at(BitmapFile file, uint64_t at, int size) {
    uint64_t number = 0;
    for (int i = 0; i < size; i++) {
        uint64_t place = at + (file.is_little_endian ? size - 1 - i : i);
        number = number << 8 | (place < file.size ? file.bytes[place] : 0);
    }
    return number;
}

static bool has_at(BitmapFile file, uint64_t at, const char *text) {
    return at + strlen(text) <= file.size && memcmp(file.bytes + at, text, strlen(text)) == 0;
}

bool bitmap_size_is_within_limits(uint64_t width, uint64_t height) {
    return width <= PICTURE_SIDE_MAX && height <= PICTURE_SIDE_MAX &&
           width * height <= PICTURE_PIXELS_MAX;
}

/* The header need not come first, and libpng inflates each compressed text to as much as 8 MB. */
static bool is_png_within_limits(BitmapFile file) {
    enum { FULL_TEXT_BYTES = 8192 }; /* the least that can inflate to that */
    uint64_t text_bytes = 0;
    bool fits = true;
    for (uint64_t at = 8; at < file.size && !has_at(file, at + 4, "IEND");
         at += 12 + number_at(file, at, 4)) {
        if (has_at(file, at + 4, "zTXt") || has_at(file, at + 4, "iTXt") ||
            has_at(file, at + 4, "iCCP")) {
            uint64_t size = number_at(file, at, 4);
            text_bytes += size < FULL_TEXT_BYTES ? size : FULL_TEXT_BYTES;
        }
        fits &=
            !has_at(file, at + 4, "IHDR") ||
            bitmap_size_is_within_limits(number_at(file, at + 8, 4), number_at(file, at + 12, 4));
    }
    return fits && text_bytes <= (uint64_t)PNG_TEXTS_MAX * FULL_TEXT_BYTES;
}

/* A scan of a few bytes can make the decoder visit every pixel again. */
static bool is_jpeg_within_limits(BitmapFile file) {
    int scans = 0;
    for (uint64_t at = 2; at < file.size && number_at(file, at, 2) != (0xff00 | JPEG_END); at++) {
        int marker = file.bytes[at] == 0xff ? (int)number_at(file, at + 1, 1) : 0;
        scans += marker == JPEG_SCAN;
        if (in_range(marker, 0xc0, 0xcf) || in_range(marker, JPEG_SCAN, 0xfe)) {
            at += 1 + number_at(file, at + 2, 2);
        }
    }
    return scans <= JPEG_SCANS_MAX;
}

/* A tile is decoded whole, with all its channels, however small the picture is. */
static bool is_tiff_within_limits(BitmapFile file) {
    uint64_t directory = number_at(file, 4, 4);
    bool fits = true;
    for (uint64_t i = 0; i < number_at(file, directory, 2); i++) {
        uint64_t at = directory + 2 + 12 * i;
        uint64_t tag = number_at(file, at, 2);
        uint64_t value = number_at(file, at + 8, number_at(file, at + 2, 2) == 3 ? 2 : 4);
        fits &= tag == TIFF_SAMPLES
                    ? value <= 8
                    : (tag != TIFF_TILE_WIDTH && tag != TIFF_TILE_HEIGHT) || value <= 4096;
    }
    return fits;
}

bool bitmap_is_within_limits(const uint8_t *bytes, size_t size) {
    BitmapFile file = {bytes, size, size > 0 && bytes[0] == 'I'};
    return has_at(file, 0, "\x89PNG")                        ? is_png_within_limits(file)
           : has_at(file, 0, "\xff\xd8")                     ? is_jpeg_within_limits(file)
           : has_at(file, 0, "II*") || has_at(file, 0, "MM") ? is_tiff_within_limits(file)
                                                             : true;
}
