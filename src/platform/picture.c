#include "platform/picture.h"

#include <SDL_image.h>

#include "base/file.h"
#include "base/process.h"

enum { PIXELS_MAX = 64 << 20, PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, PNG_HEADER_SIZE = 24 };

/* Frees `surface`, which is null after a failure of SDL's. */
static bool take_surface(SDL_Surface *surface, int width_max, int height_max, Image *out,
                         Error *error) {
    SDL_Surface *plain =
        surface ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(surface);
    if (!plain) {
        return error_set(error, "not a picture that can be read ({cause})",
                         TEXT_ARG("cause", SDL_GetError()));
    }
    *out = image_make(min_int(plain->w, width_max), min_int(plain->h, height_max));
    for (int y = 0; y < out->height; y++) {
        memcpy(image_row(out, y), (const char *)plain->pixels + (size_t)y * (size_t)plain->pitch,
               (size_t)out->width * sizeof(Pixel));
    }
    SDL_FreeSurface(plain);
    return true;
}

bool picture_from_svg(const char *svg, int width, int height, Image *out, Error *error) {
    *out = (Image){0};
    if (width <= 0 && height <= 0) {
        return error_set(error, "a picture needs a width or a height");
    }
    if (!strstr(svg, "<svg")) {
        return error_set(error, "not an SVG picture");
    }
    width = width > 0 ? min_int(width, PICTURE_SIDE_MAX) : PICTURE_SIDE_MAX;
    height = height > 0 ? min_int(height, PICTURE_SIDE_MAX) : PICTURE_SIDE_MAX;
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)strlen(svg));
    SDL_Surface *surface = NULL;
    if (stream) {
        surface = IMG_LoadSizedSVG_RW(stream, width, height);
        SDL_RWclose(stream);
    }
    /* SDL rounds the size up, which can make it a pixel too large. */
    return take_surface(surface, width, height, out, error);
}

bool picture_load_svg(const char *path, int width, int height, Image *out, Error *error) {
    *out = (Image){0};
    Buffer text = {0};
    bool ok = file_read_text(path, FILE_MIB_MAX, &text, error) &&
              (picture_from_svg(buffer_text(&text), width, height, out, error) ||
               error_prefix_text(error, path));
    buffer_free(&text);
    return ok;
}

static uint64_t big_endian_at(const unsigned char *bytes) {
    return (uint64_t)bytes[0] << 24 | (uint64_t)bytes[1] << 16 | (uint64_t)bytes[2] << 8 | bytes[3];
}

typedef struct Bytes {
    const unsigned char *data;
    size_t size;
} Bytes;

static bool is_within_limits(uint64_t width, uint64_t height) {
    return width <= PICTURE_SIDE_MAX && height <= PICTURE_SIDE_MAX && width * height <= PIXELS_MAX;
}

static SDL_Surface *decode(const Bytes *bytes) {
    SDL_RWops *stream = SDL_RWFromConstMem(bytes->data, (int)bytes->size);
    return stream ? IMG_Load_RW(stream, 1) : NULL;
}

static bool try_decoding(const void *bytes) {
    SDL_Surface *surface = decode(bytes);
    bool fits = !surface || is_within_limits(surface->w, surface->h);
    SDL_FreeSurface(surface);
    return fits;
}

static bool is_png_that_claims_too_much(const Bytes *bytes) {
    return bytes->size >= PNG_HEADER_SIZE && memcmp(bytes->data, "\x89PNG", 4) == 0 &&
           !is_within_limits(big_endian_at(bytes->data + PNG_WIDTH_AT),
                             big_endian_at(bytes->data + PNG_HEIGHT_AT));
}

/* A PNG's claim settles the usual case at once. A modest one proves nothing: the true header may
 * come later, and compressed text can be as vast as any pixels. */
static bool is_vast(const Bytes *bytes) {
    return is_png_that_claims_too_much(bytes) || !process_try(try_decoding, bytes);
}

bool picture_decode(const void *bytes, size_t size, Image *out, Error *error) {
    *out = (Image){0};
    Bytes file = {bytes, size};
    if (is_vast(&file)) {
        return error_set(error,
                         "the picture is over the limit of {side} pixels a side, {pixels} in all, "
                         "or {seconds} seconds and {memory} MiB to read",
                         INT_ARG("side", PICTURE_SIDE_MAX), INT_ARG("pixels", PIXELS_MAX),
                         INT_ARG("seconds", TRIAL_SECONDS), INT_ARG("memory", TRIAL_MIB));
    }
    return take_surface(decode(&file), INT32_MAX, INT32_MAX, out, error);
}

bool picture_load(const char *path, Image *out, Error *error) {
    *out = (Image){0};
    Buffer bytes = {0};
    bool ok =
        file_read(path, FILE_MIB_MAX, &bytes, error) &&
        (picture_decode(bytes.data, bytes.size, out, error) || error_prefix_text(error, path));
    buffer_free(&bytes);
    return ok;
}

static size_t append_to_buffer(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    buffer_add(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

static Sint64 tell_buffer_size(SDL_RWops *stream, Sint64 offset, int whence) {
    const Buffer *buffer = stream->hidden.unknown.data1;
    return offset == 0 && whence == RW_SEEK_CUR ? (Sint64)buffer->size : -1;
}

static bool encode_png(const Image *image, Buffer *out, Error *error) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * (int)sizeof(Pixel),
        SDL_PIXELFORMAT_ARGB8888);
    SDL_RWops stream = {
        .seek = tell_buffer_size, .write = append_to_buffer, .hidden.unknown.data1 = out};
    bool ok = surface && IMG_SavePNG_RW(surface, &stream, 0) == 0;
    SDL_FreeSurface(surface);
    return ok || error_set(error, "cannot make a PNG ({cause})", TEXT_ARG("cause", SDL_GetError()));
}

bool picture_save_png(const Image *image, const char *path, Error *error) {
    Buffer bytes = {0};
    bool ok = (encode_png(image, &bytes, error) || error_prefix_text(error, path)) &&
              file_write(path, bytes.data, bytes.size, NULL, error);
    buffer_free(&bytes);
    return ok;
}
