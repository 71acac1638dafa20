#include "ui/skin.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"

/* A skin is the same all along its middle, so only a stretch of that is painted, and repeated. */
enum { MIDDLE_WIDTH = 192 };

typedef struct Box {
    double left;
    double top;
    double right;
    double bottom;
    double radius;
} Box;

static double clamp_unit(double value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

/* From the box's edge, for a point in its left half; negative inside. */
static double box_distance(const Box *box, double x, double y) {
    double beyond_x = box->left - x + box->radius;
    double beyond_y =
        (2 * y < box->top + box->bottom ? box->top - y : y - box->bottom) + box->radius;
    if (beyond_x > 0 && beyond_y > 0) {
        return sqrt(beyond_x * beyond_x + beyond_y * beyond_y) - box->radius;
    }
    return (beyond_x > beyond_y ? beyond_x : beyond_y) - box->radius;
}

static Pixel layer_colour(const SkinLayer *layer, double depth) {
    if (!layer->lower) {
        return layer->upper;
    }
    int share = (int)(clamp_unit(depth) * 256);
    int alpha =
        (pixel_alpha(layer->upper) * (256 - share) + pixel_alpha(layer->lower) * share) / 256;
    return pixel_with_alpha(pixel_mix(layer->upper, layer->lower, share), alpha);
}

static void paint_layer(Image *image, int height, const SkinLayer *layer, double scale) {
    double inset = layer->inset * scale;
    Box box = {inset, inset + layer->top * scale, image->width - inset,
               height - inset - layer->bottom * scale, 0};
    double shorter = fmin(box.right - box.left, box.bottom - box.top);
    box.radius = fmin(layer->radius * scale, shorter / 2);
    double thickness = layer->thickness > 0 ? fmax(layer->thickness * scale, 1) : INFINITY;
    for (int y = 0; y < image->height && shorter > 0; y++) {
        Pixel colour = layer_colour(layer, (y - box.top) / (box.bottom - box.top));
        Pixel *row = image_row(image, y);
        for (int x = 0; 2 * x < image->width; x++) {
            double distance = box_distance(&box, x + 0.5, y + 0.5);
            double cover = clamp_unit(0.5 - distance) - clamp_unit(0.5 - distance - thickness);
            row[x] = pixel_over(row[x], colour, (int)(cover * pixel_alpha(colour) + 0.5));
            row[image->width - 1 - x] = row[x];
        }
    }
}

/* Paints `cap` columns at each end and one between, then spreads that one over the middle. */
static Image paint_skin(const Skin *skin, int width, int height, int cap, double scale) {
    double overhang = 0;
    for (const SkinLayer *layer = skin->layers; layer < skin->layers + SKIN_LAYERS_MAX; layer++) {
        overhang = fmax(overhang, -(layer->inset + layer->bottom) * scale);
    }
    Image narrow = image_make(min_int(width, 2 * cap + 1), height + (int)ceil(overhang));
    for (int i = 0; i < SKIN_LAYERS_MAX && skin->layers[i].upper; i++) {
        paint_layer(&narrow, height, &skin->layers[i], scale);
    }
    Image image = image_make(width, narrow.height);
    int added = width - narrow.width;
    for (int y = 0; y < image.height; y++) {
        const Pixel *from = image_row(&narrow, y);
        Pixel *to = image_row(&image, y);
        for (int x = 0; x < width; x++) {
            to[x] = from[x < cap ? x : max_int(cap, x - added)];
        }
    }
    image_free(&narrow);
    return image;
}

static int cap_width(const Skin *skin, int height, double scale) {
    double widest = 0;
    for (const SkinLayer *layer = skin->layers; layer < skin->layers + SKIN_LAYERS_MAX; layer++) {
        double curve = fmax(fmin(layer->radius * scale, height), layer->thickness * scale);
        widest = fmax(widest, layer->inset * scale + curve);
    }
    return (int)widest + 2;
}

static uint64_t hash_skin(const Skin *skin) {
    _Static_assert(sizeof(SkinLayer) == 7 * sizeof(uint32_t), "a SkinLayer must have no padding");
    uint32_t words[sizeof *skin / sizeof(uint32_t)];
    memcpy(words, skin, sizeof words);
    uint64_t hash = 0xcbf29ce484222325U;
    for (int i = 0; i < COUNT_OF(words); i++) {
        hash = ((hash ^ words[i]) * 0x100000001b3U) ^ (hash >> 29);
    }
    return hash;
}

static void draw_columns(Canvas *canvas, const Texture *texture, int from, int count, Point at) {
    canvas_blit(canvas, texture, (Rect){at.x, at.y, count, texture->height},
                (Blit){.source = {from, 0, count, texture->height}});
}

void skin_draw(Ui *ui, Rect rect, const Skin *skin) {
    Canvas *canvas = ui_canvas(ui);
    Rect area = ui_to_pixels(ui, rect);
    if (rect_is_empty(area) || !rect_overlaps(area, canvas_clip(canvas))) {
        return;
    }
    int cap = cap_width(skin, area.height, ui_scale(ui));
    int width = area.width <= 2 * cap ? area.width : 2 * cap + MIDDLE_WIDTH;
    uint64_t key = hash_mix(hash_skin(skin), (uint64_t)width << 32 | (uint32_t)area.height);
    key = hash_mix(key, (uint64_t)ui_px(ui, 1000));
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        Image image = paint_skin(skin, width, area.height, cap, ui_scale(ui));
        texture = canvas_adopt(canvas, key, image);
    }
    if (width == area.width) {
        canvas_draw(canvas, texture, area.x, area.y);
        return;
    }
    int last = rect_right(area) - cap;
    draw_columns(canvas, texture, 0, cap, (Point){area.x, area.y});
    for (int x = area.x + cap; x < last; x += MIDDLE_WIDTH) {
        draw_columns(canvas, texture, cap, min_int(MIDDLE_WIDTH, last - x), (Point){x, area.y});
    }
    draw_columns(canvas, texture, width - cap, cap, (Point){last, area.y});
}
