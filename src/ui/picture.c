/* Icons and pictures, drawn once at the size shown and then kept as textures. */
#include "ui/state.h"

#include <math.h>
#include <stdio.h>

#include "base/data.h"
#include "base/file.h"
#include "base/hash.h"
#include "platform/picture.h"

enum { PROBE_SIDE = 256 };

typedef enum Fit { FIT_INSIDE, FIT_COVER } Fit;

/* Rounds the size, not the edges, so that a picture is the same size wherever it is placed. */
static Point pixel_size(const Ui *ui, Rect rect) {
    return (Point){ui_px(ui, rect.width), ui_px(ui, rect.height)};
}

static uint64_t sized_key(uint64_t key, Point size) {
    return hash_mix(key, (uint64_t)(uint32_t)size.x << 32 | (uint32_t)size.y);
}

static void draw_centred(Ui *ui, Rect rect, const Texture *texture, int fade) {
    Rect target = rect_centred(ui_to_pixels(ui, rect), texture->width, texture->height);
    canvas_blit(ui->canvas, texture, target, (Blit){.fade = fade});
}

static Point fitted_size(const Image *image, Point room, Fit fit) {
    double across = (double)room.x / image->width;
    double down = (double)room.y / image->height;
    double factor = fit == FIT_COVER ? fmax(across, down) : fmin(across, down);
    return (Point){clamp_int((int)lround(image->width * factor), 1, PICTURE_SIDE_MAX),
                   clamp_int((int)lround(image->height * factor), 1, PICTURE_SIDE_MAX)};
}

static Image resized_to_fit(const Image *image, Point room, Fit fit) {
    if (image->width <= 0 || image->height <= 0) {
        return (Image){0};
    }
    Point size = fitted_size(image, room, fit);
    return image_resize(image, size.x, size.y);
}

/* A picture is loaded again for each size, but is reported only once. */
static void report(Ui *ui, const char *path, const Error *error) {
    uint64_t key = hash_text(1, path);
    uint64_t *reported = &ui->faulty_pictures[key % FAULTY_PICTURES_MAX];
    if (*reported != key) {
        *reported = key;
        fprintf(stderr, "%s\n", error->text);
        ui_toast_picture_fault(ui, error);
    }
}

void ui_toast_picture_fault(Ui *ui, const Error *fault) {
    ui_toast_error(ui, tr(ui, "A picture cannot be drawn: {cause}",
                          ARGS(TEXT_ARG("cause", tr_error(ui, fault)))));
}

static Image load_fitted(Ui *ui, const char *path, Point room, Fit fit) {
    Image image = {0};
    Image source = {0};
    Error error;
    bool ok = false;
    if (!text_ends_with(path, ".svg")) {
        ok = picture_load(path, &source, &error);
        image = resized_to_fit(&source, room, fit);
    } else if (fit == FIT_INSIDE) {
        ok = picture_load_svg(path, room.x, room.y, &image, &error);
    } else if (picture_load_svg(path, PROBE_SIDE, PROBE_SIDE, &source, &error)) {
        bool wider = (int64_t)source.width * room.y > (int64_t)source.height * room.x;
        ok = picture_load_svg(path, wider ? 0 : room.x, wider ? room.y : 0, &image, &error);
    }
    if (!ok && file_exists(path)) {
        report(ui, path, &error);
    }
    image_free(&source);
    return image;
}

/* The topmost layer of the search path that has the picture wins, whatever its format. */
static Path find(const char *path) {
    NameList folders = path[0] == '/' ? (NameList){0} : data_find_all(path_folder(path).text);
    Path found = picture_find(data_find(path).text);
    for (int i = 0; i < folders.count; i++) {
        Path own = picture_find(path_join(folders.items[i], path_name(path)).text);
        found = file_exists(own.text) ? own : found;
    }
    name_list_free(&folders);
    return found;
}

static Image load(Ui *ui, const char *path, Point room, Fit fit) {
    Image image = load_fitted(ui, find(path).text, room, fit);
    if (fit == FIT_INSIDE) {
        return image;
    }
    Image opaque = image_make(room.x, room.y);
    image_fill(&opaque, COLOUR_PANEL_BOTTOM);
    image_draw(&opaque, &image, (room.x - image.width) / 2, (room.y - image.height) / 2, 255);
    image_free(&image);
    return opaque;
}

static void draw_file(Ui *ui, Rect rect, const char *path, Fit fit, int fade) {
    if (rect_is_empty(rect) || !ui_is_visible(ui, rect)) {
        return;
    }
    Rect pixels = ui_to_pixels(ui, rect);
    Point room = fit == FIT_COVER ? (Point){pixels.width, pixels.height} : pixel_size(ui, rect);
    uint64_t key = sized_key(hash_text(hash_text(fit, "picture"), path), room);
    const Texture *texture = canvas_find(ui->canvas, key);
    /* One that fails to load is stored empty, so that it is not tried again in every frame. */
    texture = texture ? texture : canvas_adopt(ui->canvas, key, load(ui, path, room, fit));
    draw_centred(ui, rect, texture, fade);
}

void ui_icon_faded(Ui *ui, Rect rect, const char *name, int fade) {
    if (name) {
        draw_file(ui, rect, ui_format(ui, "art/icons/%s.svg", name), FIT_INSIDE, fade);
    }
}

const char *ui_icon_or(Ui *ui, const char *name, const char *fallback) {
    /* An empty texture stands for a missing icon, so that the folders are not searched in every
     * frame. */
    uint64_t key = hash_text(hash_text(0, "has icon"), name);
    const Texture *known = canvas_find(ui->canvas, key);
    if (!known) {
        bool exists = file_exists(find(ui_format(ui, "art/icons/%s.svg", name)).text);
        known = canvas_adopt(ui->canvas, key, exists ? image_make(1, 1) : (Image){0});
    }
    return known->width > 0 ? name : fallback;
}

void ui_icon(Ui *ui, Rect rect, const char *name) {
    ui_icon_faded(ui, rect, name, 0);
}

void ui_picture(Ui *ui, Rect rect, const char *path) {
    draw_file(ui, rect, path, FIT_INSIDE, 0);
}

void ui_picture_cover(Ui *ui, Rect rect, const char *path) {
    draw_file(ui, rect, path, FIT_COVER, 0);
}

void ui_svg(Ui *ui, Rect rect, const char *svg) {
    if (rect_is_empty(rect) || !ui_is_visible(ui, rect)) {
        return;
    }
    Point room = pixel_size(ui, rect);
    uint64_t key = sized_key(hash_text(0, svg), room);
    const Texture *texture = canvas_find(ui->canvas, key);
    if (!texture) {
        Image image;
        Error ignored;
        picture_from_svg(svg, room.x, room.y, &image, &ignored);
        texture = canvas_adopt(ui->canvas, key, image);
    }
    draw_centred(ui, rect, texture, 0);
}

void ui_image(Ui *ui, Rect rect, uint64_t key, const Image *image) {
    if (rect_is_empty(rect) || !ui_is_visible(ui, rect)) {
        return;
    }
    Point room = pixel_size(ui, rect);
    key = sized_key(key, room);
    const Texture *texture = canvas_find(ui->canvas, key);
    draw_centred(ui, rect,
                 texture ? texture
                         : canvas_adopt(ui->canvas, key, resized_to_fit(image, room, FIT_INSIDE)),
                 0);
}
