/* The lines on the board between triggers and what they are tied to. Each runs from cause to
 * effect, and has an arrowhead while either end is selected or pointed at. */
#include <math.h>

#include "editor/links.h"
#include "screens/editor/board.h"

enum { DOT_SPACING = 9, DOT_SIZE = 4, HEAD_SIZES = 3, FAINT_ALPHA = 130 };

/* The share of a tile that a line keeps clear of the middle of each end. */
#define END_GAP 0.25F
#define HEAD_SLOPE 0.55F

static const Pixel link_colours[] = {
    [LINK_CAUSE] = 0xff8fe4ffU, [LINK_EFFECT] = COLOUR_GOLD, [LINK_FLAG] = 0xffe0a8ffU};

/* In pixels. */
typedef struct Pen {
    Canvas *canvas;
    Rect view;
    Pixel colour;
    int size;
    bool is_bold;
} Pen;

static void draw_dot(const Pen *pen, float x, float y) {
    Rect dot = {(int)x - pen->size / 2, (int)y - pen->size / 2, pen->size, pen->size};
    if (!rect_overlaps(dot, pen->view)) {
        return;
    }
    if (pen->is_bold) {
        canvas_fill(pen->canvas, rect_inset(dot, -1, -1), COLOUR_INK);
    }
    canvas_fill(pen->canvas, dot, pen->colour);
}

/* A triangle, row by row. `length` is from its tip to its base. */
static void draw_head(const Pen *pen, Spot tip, Spot way, float length, Pixel colour) {
    for (int y = (int)(tip.y - 2 * length); y <= (int)(tip.y + 2 * length); y++) {
        Rect row = {0, y, 0, 1};
        for (int x = (int)(tip.x - 2 * length); x <= (int)(tip.x + 2 * length); x++) {
            float back = (tip.x - (float)x) * way.x + (tip.y - (float)y) * way.y;
            float aside = fabsf((tip.x - (float)x) * way.y - (tip.y - (float)y) * way.x);
            if (back <= length && aside <= back * HEAD_SLOPE) {
                row.x = row.width++ ? row.x : x;
            }
        }
        if (row.width > 0 && rect_overlaps(row, pen->view)) {
            canvas_fill(pen->canvas, row, colour);
        }
    }
}

static void draw_arrow(const Pen *pen, Point from, Point to, float gap, float spacing) {
    float length = hypotf((float)(to.x - from.x), (float)(to.y - from.y));
    if (length <= 2 * gap) {
        return;
    }
    Spot way = {(float)(to.x - from.x) / length, (float)(to.y - from.y) / length};
    Spot tip = {(float)to.x - way.x * gap, (float)to.y - way.y * gap};
    float head = (float)(HEAD_SIZES * pen->size);
    for (int i = 0; head + (float)i * spacing <= length - 2 * gap; i++) {
        float back = head + (float)i * spacing;
        draw_dot(pen, tip.x - way.x * back, tip.y - way.y * back);
    }
    if (pen->is_bold) {
        draw_head(pen, (Spot){tip.x + 3 * way.x, tip.y + 3 * way.y}, way, head + 4.5F, COLOUR_INK);
        draw_head(pen, tip, way, head, pen->colour);
    }
}

static Point middle_of(const EditorBoard *board, const TiledObject *object) {
    return rect_centre(camera_area_rect(&board->camera, object_area(&board->draft->map, object)));
}

static void draw_link(EditorBoard *board, const Link *link, bool is_bold) {
    Pixel colour = link_colours[link->kind];
    Pen pen = {ui_canvas(board->ui), board->camera.viewport,
               is_bold ? colour : pixel_with_alpha(colour, FAINT_ALPHA),
               max_int(2, ui_px(board->ui, DOT_SIZE)), is_bold};
    Point trigger = middle_of(board, link->trigger);
    Point other = middle_of(board, link->other);
    bool is_cause = link->kind == LINK_CAUSE;
    /* A cause and an effect often join the same two objects, and must not hide each other. */
    int aside = is_cause ? -2 * pen.size : pen.size;
    bool is_steep = abs(other.y - trigger.y) > abs(other.x - trigger.x);
    *(is_steep ? &trigger.x : &trigger.y) += aside;
    *(is_steep ? &other.x : &other.y) += aside;
    draw_arrow(&pen, is_cause ? other : trigger, is_cause ? trigger : other,
               (float)board->camera.tile * END_GAP,
               (float)max_int(4, ui_px(board->ui, DOT_SPACING)));
}

static bool touches(const Link *link, int id) {
    return id && (link->trigger->id == id || link->other->id == id);
}

void board_draw_links(EditorBoard *board) {
    const TiledLayer *layers = board->draft->map.layers.items;
    int pointed = board->cursor_shown ? objects_at(board->draft, board->cursor) : 0;
    Links links = links_find(board->draft);
    canvas_push_clip(ui_canvas(board->ui), board->camera.viewport);
    for (int i = 0; i < links.count; i++) {
        const Link *link = &links.items[i];
        if (layers[link->trigger->layer].visible && layers[link->other->layer].visible) {
            draw_link(board, link,
                      touches(link, pointed) || touches(link, board->inspected->object));
        }
    }
    canvas_pop_clip(ui_canvas(board->ui));
    free(links.items);
}
