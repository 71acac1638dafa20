#include "view/map/bubble.h"

#include "base/hash.h"

/* In the interface's units. */
enum { TEXT_SIZE = 13, DETAIL_SIZE = 11, PADDING = 7, TAIL = 5 };

/* What it costs to cover a pixel of each. */
enum {
    AVOIDED_WEIGHT = 2,
    PIECE_WEIGHT = 4,
    SPARED_WEIGHT = 40,
    BUBBLE_WEIGHT = 60,
    OUT_OF_VIEW_WEIGHT = 80
};

/* A bubble may stand this many tiles off, at the end of a line. */
enum { DISTANCE_MAX = 2 };

typedef struct Palette {
    Pixel rim;
    Pixel fill;
    Pixel text;
} Palette;

static const Palette palettes[] = {
    [TONE_GAIN] = {COLOUR_INK, COLOUR_GOLD, COLOUR_INK},
    [TONE_THREAT] = {COLOUR_RED_LIGHT, COLOUR_EDGE, 0xffffd8cc},
    [TONE_PERIL] = {COLOUR_TEXT, 0xffc01c30, 0xffffffff},
};

static void add_obstacle(BubbleLayout *layout, Rect rect, int weight) {
    if (layout->count < OBSTACLES_MAX && rect_overlaps(rect, layout->camera->viewport)) {
        layout->obstacles[layout->count++] = (Obstacle){rect, weight};
    }
}

void bubbles_begin(BubbleLayout *layout, const Camera *camera, const Battle *battle) {
    layout->camera = camera;
    layout->count = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        if (piece_is_present(&battle->pieces[i])) {
            add_obstacle(layout, camera_area_rect(camera, piece_area(&battle->pieces[i])),
                         PIECE_WEIGHT);
        }
    }
}

void bubbles_avoid(BubbleLayout *layout, Area area) {
    add_obstacle(layout, camera_area_rect(layout->camera, area), AVOIDED_WEIGHT);
}

void bubbles_spare(BubbleLayout *layout, Area area) {
    add_obstacle(layout, camera_area_rect(layout->camera, area), SPARED_WEIGHT);
}

static int64_t shared_pixels(Rect a, Rect b) {
    Rect shared = rect_intersection(a, b);
    return (int64_t)shared.width * shared.height;
}

static int64_t cost_of(const BubbleLayout *layout, Rect rect) {
    int64_t cost = OUT_OF_VIEW_WEIGHT *
                   (shared_pixels(rect, rect) - shared_pixels(rect, layout->camera->viewport));
    for (int i = 0; i < layout->count; i++) {
        cost += layout->obstacles[i].weight * shared_pixels(rect, layout->obstacles[i].rect);
    }
    return cost;
}

/* On one side of `subject`, and moved along that side by `slide`: -1, 0 or 1. */
static Rect rect_beside(Rect subject, Point size, int direction, int gap, int slide) {
    Rect rect = rect_centred(subject, size.x, size.y);
    if (direction % 2 == 0) {
        rect.x = direction == 0 ? rect_right(subject) + gap : subject.x - gap - size.x;
        rect.y += slide * abs(subject.height - size.y) / 2;
    } else {
        rect.y = direction == 1 ? rect_bottom(subject) + gap : subject.y - gap - size.y;
        rect.x += slide * abs(subject.width - size.x) / 2;
    }
    return rect;
}

Rect bubbles_place(BubbleLayout *layout, Area about, Point size, int gap) {
    static const int directions[DIRECTION_COUNT] = {3, 0, 2, 1}; /* above is the best */
    static const int slides[] = {0, 1, -1};
    Rect subject = camera_area_rect(layout->camera, about);
    Rect best = {0};
    int64_t least = INT64_MAX;
    for (int distance = 0; distance <= DISTANCE_MAX; distance++) {
        for (int i = 0; i < COUNT_OF(slides) * DIRECTION_COUNT; i++) {
            Rect rect =
                rect_beside(subject, size, directions[i % DIRECTION_COUNT],
                            gap + distance * layout->camera->tile, slides[i / DIRECTION_COUNT]);
            /* Each tile of distance is as bad as lying half over a piece. */
            int64_t cost =
                cost_of(layout, rect) + shared_pixels(rect, rect) * distance * PIECE_WEIGHT / 2;
            if (cost < least) {
                least = cost;
                best = rect;
            }
        }
    }
    add_obstacle(layout, best, BUBBLE_WEIGHT);
    return best;
}

static Image paint_bubble(Ui *ui, Bubble bubble) {
    Palette palette = palettes[bubble.tone];
    Lettering lettering = {{FACE_LABEL, ui_px(ui, TEXT_SIZE)}, .colour = palette.text};
    Image text = font_paint(ui_fonts(ui), lettering, bubble.text);
    lettering.font.size = ui_px(ui, DETAIL_SIZE);
    Image detail = bubble.detail ? font_paint(ui_fonts(ui), lettering, bubble.detail) : (Image){0};
    int padding = ui_px(ui, PADDING);
    Image image = image_make(max_int(text.width, detail.width) + 2 * padding,
                             text.height + detail.height + padding);
    Spot size = {(float)image.width, (float)image.height};
    float rim = (float)padding / 4;
    shape_box(&image, (Spot){0, 0}, size.x, size.y, (float)padding, palette.rim);
    shape_box(&image, (Spot){rim, rim}, size.x - 2 * rim, size.y - 2 * rim, (float)padding - rim,
              palette.fill);
    image_draw(&image, &text, (image.width - text.width) / 2, padding / 2, 255);
    image_draw(&image, &detail, (image.width - detail.width) / 2, padding / 2 + text.height, 230);
    image_free(&detail);
    image_free(&text);
    return image;
}

/* A straight line from the bubble to the edge of its subject. */
static void draw_tail(Ui *ui, Rect bubble, Rect subject, Palette palette) {
    int left = max_int(bubble.x, subject.x);
    int right = min_int(rect_right(bubble), rect_right(subject));
    int top = max_int(bubble.y, subject.y);
    int bottom = min_int(rect_bottom(bubble), rect_bottom(subject));
    int half = ui_px(ui, 2);
    int edge = ui_px(ui, 1);
    bool upright = left < right;
    Rect line = upright ? (Rect){(left + right) / 2 - half, bottom, 2 * half, top - bottom}
                        : (Rect){right, (top + bottom) / 2 - half, left - right, 2 * half};
    canvas_fill(ui_canvas(ui), line, palette.rim);
    canvas_fill(ui_canvas(ui), rect_inset(line, upright ? edge : 0, upright ? 0 : edge),
                palette.fill);
}

void bubble_draw(const DrawContext *draw, BubbleLayout *layout, Bubble bubble) {
    Canvas *canvas = ui_canvas(draw->ui);
    Rect subject = camera_area_rect(draw->camera, bubble.about);
    if (!rect_overlaps(subject, draw->camera->viewport)) {
        return;
    }
    uint64_t key = hash_text(hash_mix(ui_px(draw->ui, 100), bubble.tone), "bubble");
    key = hash_text(hash_text(key, bubble.text), bubble.detail ? bubble.detail : "");
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        texture = canvas_adopt(canvas, key, paint_bubble(draw->ui, bubble));
    }
    Rect rect = bubbles_place(layout, bubble.about, (Point){texture->width, texture->height},
                              ui_px(draw->ui, TAIL));
    canvas_push_clip(canvas, draw->camera->viewport);
    draw_tail(draw->ui, rect, subject, palettes[bubble.tone]);
    canvas_draw(canvas, texture, rect.x, rect.y);
    canvas_pop_clip(canvas);
}
