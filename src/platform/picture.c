#include "platform/picture.h"

#include <SDL_image.h>
#include <errno.h>

#include "base/file.h"
#include "platform/svg_limits.h"

/* The higher is preferred; 0 for a file of another name. */
static int rank_as_picture(const char *file, const char *name) {
    Path stem = path_stem(file);
    if (!text_equal_any_case(stem.text, name)) {
        return 0;
    }
    int format = text_ends_with(file, ".svg") ? 3 : text_ends_with(file, ".png") ? 2 : 1;
    return 2 * format + text_equal(stem.text, name);
}

Path picture_in_folder(const char *folder, const char *name) {
    NameList files = {0};
    Error no_folder;
    folder_list(folder, NULL, &files, &no_folder);
    Path found = {""};
    int best = 0;
    for (int i = 0; i < files.count; i++) {
        int rank = rank_as_picture(files.items[i], name);
        if (rank > best && file_exists(path_join(folder, files.items[i]).text)) {
            best = rank;
            found = path_join(folder, files.items[i]);
        }
    }
    name_list_free(&files);
    return found;
}

Path picture_find(const char *path) {
    if (file_exists(path)) {
        return path_from(path);
    }
    Path found = picture_in_folder(path_folder(path).text, path_stem(path).text);
    return found.text[0] ? found : path_from(path);
}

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
              ((svg_check_limits(buffer_text(&text), SVG_FITTED, error) &&
                picture_from_svg(buffer_text(&text), width, height, out, error)) ||
               error_prefix_text(error, path));
    buffer_free(&text);
    return ok;
}

/* Every decoder asks SDL for a surface of the declared size before it reads any pixels. Refusing
 * that request limits all formats, by the size as the decoder itself reads it. */
static void *allocate_within_limits(size_t size) {
    SDL_malloc_func allocate = NULL;
    SDL_GetOriginalMemoryFunctions(&allocate, NULL, NULL, NULL);
    if (size > (PICTURE_PIXELS_MAX + PICTURE_SIDE_MAX) * sizeof(Pixel)) {
        errno = ENOMEM;
        return NULL;
    }
    return allocate(size);
}

static bool refuse_as_too_large(Error *error) {
    return error_set(error,
                     "the picture is over the limit of {side} pixels a side, {pixels} in all, "
                     "{texts} compressed texts or {scans} scans",
                     INT_ARG("side", PICTURE_SIDE_MAX), INT_ARG("pixels", PICTURE_PIXELS_MAX),
                     INT_ARG("texts", PNG_TEXTS_MAX), INT_ARG("scans", JPEG_SCANS_MAX));
}

static bool decode(SDL_RWops *stream, Image *out, Error *error) {
    SDL_malloc_func allocate = NULL;
    SDL_calloc_func allocate_zeroed = NULL;
    SDL_realloc_func resize = NULL;
    SDL_free_func release = NULL;
    SDL_GetMemoryFunctions(&allocate, &allocate_zeroed, &resize, &release);
    SDL_SetMemoryFunctions(allocate_within_limits, allocate_zeroed, resize, release);
    errno = 0;
    SDL_Surface *surface = IMG_Load_RW(stream, 0);
    SDL_SetMemoryFunctions(allocate, allocate_zeroed, resize, release);
    if (surface ? !bitmap_size_is_within_limits(surface->w, surface->h) : errno == ENOMEM) {
        SDL_FreeSurface(surface);
        return refuse_as_too_large(error);
    }
    return take_surface(surface, INT32_MAX, INT32_MAX, out, error);
}

bool picture_decode(const void *bytes, size_t size, Image *out, Error *error) {
    *out = (Image){0};
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    if (!stream) {
        return take_surface(NULL, 0, 0, out, error);
    }
    Buffer svg = {0};
    buffer_add(&svg, bytes, IMG_isSVG(stream) ? size : 0);
    /* GIMP's own format can repeat a layer without end, and Tiled does not show it either. */
    bool ok = (!IMG_isXCF(stream) || error_set(error, "export this GIMP file as a PNG")) &&
              (bitmap_is_within_limits(bytes, size) || refuse_as_too_large(error)) &&
              (svg.size == 0 || svg_check_limits(svg.data, SVG_OWN_SIZE, error)) &&
              decode(stream, out, error);
    buffer_free(&svg);
    SDL_RWclose(stream);
    return ok;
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
