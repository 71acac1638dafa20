#include "view/animation/tags.h"

/* In units. Words stay legible however far the map is zoomed out. */
enum { TILE_LEAST = 56 };

void tags_add(Tags *tags, Tag tag) {
    tags->items[tags->next] = tag;
    tags->next = (tags->next + 1) % TAGS_MAX;
}

/* 0 is the newest. */
static const Tag *tag_by_age(const Tags *tags, int age) {
    return &tags->items[(tags->next + TAGS_MAX - 1 - age) % TAGS_MAX];
}

double tags_end(const Tags *tags) {
    const Tag *newest = tag_by_age(tags, 0);
    return newest->text[0] ? newest->start + TAG_SECONDS : 0;
}

static float progress_of(const Tag *tag, double now) {
    return (float)((now - tag->start) / TAG_SECONDS);
}

static int text_tile(const Ui *ui, const Camera *camera) {
    return max_int(camera->tile, ui_px(ui, TILE_LEAST));
}

static const Texture *picture_of(const Tag *tag, Ui *ui, const Camera *camera) {
    int size = (int)(tag->size * (float)text_tile(ui, camera));
    Lettering lettering = {{FACE_LABEL, size}, tag->colour, max_int(2, size / 9), COLOUR_INK};
    return font_texture(ui_fonts(ui), ui_canvas(ui), lettering, tag->text);
}

/* Where a tag would be if it were alone. It appears too large, snaps to its size and drifts away.
 */
static Rect place_alone(const PlacedTag *placed, Ui *ui, const Camera *camera, float progress) {
    const Tag *tag = placed->tag;
    bool still = ui_settings(ui)->reduced_motion;
    float swell = still ? 1 : 1 + 0.45F * powf(fmaxf(1 - progress * 7, 0), 2);
    int width = (int)((float)placed->picture->width * swell);
    int height = (int)((float)placed->picture->height * swell);
    int tile = text_tile(ui, camera);
    int out =
        (int)(tag->clearance * (float)camera->tile + (still ? 0 : progress * 0.1F * (float)tile));
    Point middle = camera_point(camera, tag->at);
    Rect view = camera->viewport;
    int needed = (int)(tag->clearance * (float)camera->tile) + tile * 3 / 4;
    bool hangs =
        middle.y - view.y < needed || (tag->hangs && rect_bottom(view) - middle.y >= needed);
    Rect rect = {middle.x - width / 2, hangs ? middle.y + out : middle.y - out - height, width,
                 height};
    if (middle.x >= view.x && middle.x < rect_right(view)) {
        rect.x = rect_kept_inside(rect, view).x;
    }
    return rect;
}

/* Moves it away from its fighter until it is clear of the newer tags of the same row. */
static void make_way(PlacedTag *placed, const PlacedTag *newer, int count, const Camera *camera) {
    Rect *rect = &placed->rect;
    int middle = camera_point(camera, placed->tag->at).y;
    bool above = rect->y < middle;
    for (int i = 0; i < count; i++) {
        Rect other = newer[i].rect;
        bool same_row =
            fabsf(newer[i].tag->at.y - placed->tag->at.y) < 0.3F && above == (other.y < middle);
        if (same_row && rect->x < rect_right(other) && other.x < rect_right(*rect)) {
            /* A line of text has empty space above and below it, which its neighbour may share. */
            int shared = min_int(rect->height, other.height) / 5;
            rect->y = above ? min_int(rect->y, other.y + shared - rect->height)
                            : max_int(rect->y, rect_bottom(other) - shared);
        }
    }
}

int tags_lay_out(const Tags *tags, Ui *ui, const Camera *camera, double now,
                 PlacedTag out[TAGS_MAX]) {
    int count = 0;
    for (int age = 0; age < TAGS_MAX; age++) {
        const Tag *tag = tag_by_age(tags, age);
        float progress = progress_of(tag, now);
        bool shows = tag->text[0] && progress >= 0 && progress < 1;
        PlacedTag placed = {tag, .picture = shows ? picture_of(tag, ui, camera) : NULL};
        if (placed.picture) {
            placed.rect = place_alone(&placed, ui, camera, progress);
            make_way(&placed, out, count, camera);
            out[count++] = placed;
        }
    }
    return count;
}

void tags_draw(const Tags *tags, Ui *ui, const Camera *camera, double now) {
    PlacedTag placed[TAGS_MAX];
    for (int i = tags_lay_out(tags, ui, camera, now, placed) - 1; i >= 0; i--) {
        float faded = clamp_float((progress_of(placed[i].tag, now) - 0.8F) * 5, 0, 1);
        canvas_blit(ui_canvas(ui), placed[i].picture, placed[i].rect,
                    (Blit){.fade = (int)(255 * faded)});
    }
}
