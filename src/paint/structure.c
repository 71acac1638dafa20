#include "paint/structure.h"

#include "paint/noise.h"

enum { TONE_TOP, TONE_SIDE, TONE_SHADE, TONE_OUTLINE };

/* A wall's footprint within its tile, and its height, in units. */
enum { WALL_INSET = 10, WALL_BACK = 26, WALL_FRONT = 60, WALL_HEIGHT = 32, MERLON_WIDTH = 18 };

/* Draws boxes given in a tile's units. They snap to whole pixels, so that no seams show. */
typedef struct BoxPainter {
    Patch *patch;
    int x;
    int y;
    const Pixel *tones;
    bool turned; /* swaps the axes */
} BoxPainter;

static int to_pixels(const BoxPainter *painter, float units) {
    return floor_to_int(units * patch_scale(painter->patch) + 0.5F);
}

static void box(const BoxPainter *painter, float left, float top, float right, float bottom,
                Pixel colour) {
    const Patch *patch = painter->patch;
    int from[2] = {to_pixels(painter, left), to_pixels(painter, top)};
    int to[2] = {max_int(to_pixels(painter, right), from[0] + 1),
                 max_int(to_pixels(painter, bottom), from[1] + 1)};
    int x = painter->x * patch->tile - patch->x;
    int y = painter->y * patch->tile - patch->y;
    int last_row = min_int(y + to[!painter->turned], patch->image.height);
    int last_column = min_int(x + to[painter->turned], patch->image.width);
    for (int row = max_int(y + from[!painter->turned], 0); row < last_row; row++) {
        Pixel *pixels = image_row(&patch->image, row);
        for (int column = max_int(x + from[painter->turned], 0); column < last_column; column++) {
            pixels[column] = pixel_over(pixels[column], colour, pixel_alpha(colour));
        }
    }
}

/* An outlined block seen from the front: its top, and `height` of its side below that. */
static void block(const BoxPainter *painter, float left, float top, float width, float depth,
                  float height) {
    const float line = 1.3F;
    box(painter, left - line, top - line, left + width + line, top + depth + height + line,
        painter->tones[TONE_OUTLINE]);
    box(painter, left, top, left + width, top + depth,
        pixel_mix(painter->tones[TONE_TOP], 0xffffff, 50));
    box(painter, left, top + depth, left + width, top + depth + height, painter->tones[TONE_SIDE]);
}

static bool is_structure(const Land *land, int x, int y, Structure structure) {
    const Look *look = land_look(land, x, y);
    return look && look->structure == structure;
}

static bool meets_gap(const Land *land, int x, int y, int step_x, int step_y) {
    return land_gap_beside(land, x, y, step_x, step_y) != 0;
}

bool structure_bridge_runs_across(const Land *land, int x, int y) {
    return meets_gap(land, x, y, 0, -1) + meets_gap(land, x, y, 0, 1) >=
           meets_gap(land, x, y, -1, 0) + meets_gap(land, x, y, 1, 0);
}

/* Whether a neighbour is a bridge too. `along` is a step along the deck, and `aside` across it. */
static bool bridge_continues(const BoxPainter *painter, const Land *land, int along, int aside) {
    return is_structure(land, painter->x + (painter->turned ? aside : along),
                        painter->y + (painter->turned ? along : aside), STRUCTURE_BRIDGE);
}

static void paint_rail(const BoxPainter *painter, float start, float end, float at) {
    const float rise = painter->turned ? 0 : 6;
    box(painter, start, at - rise - 3.5F, end, at - rise + 3.5F, painter->tones[TONE_OUTLINE]);
    box(painter, start, at - rise - 2, end, at - rise + 2, painter->tones[TONE_SIDE]);
    BoxPainter upright = *painter;
    upright.turned = false;
    const float posts[] = {start + 3, TILE_UNITS / 2.0F, end - 3};
    for (int i = start < 0 ? 0 : 1; i < (end > TILE_UNITS ? 3 : 2); i++) {
        Spot foot = painter->turned ? (Spot){at, posts[i] + 5} : (Spot){posts[i], at + 3};
        block(&upright, foot.x - 3, foot.y - 16, 6, 4, 12);
    }
}

void structure_paint_bridge(Patch *patch, const Land *land, int x, int y) {
    enum { PLANK = 8, LANDING = 16, EDGE = 9 };
    const Pixel *tones = land_look(land, x, y)->tones;
    BoxPainter painter = {patch, x, y, tones, !structure_bridge_runs_across(land, x, y)};
    int start = bridge_continues(&painter, land, -1, 0) ? 0 : -LANDING;
    int end = TILE_UNITS + (bridge_continues(&painter, land, 1, 0) ? 0 : LANDING);
    float near = bridge_continues(&painter, land, 0, -1) ? 0 : EDGE;
    float far = TILE_UNITS - (bridge_continues(&painter, land, 0, 1) ? 0 : EDGE);
    if (far < TILE_UNITS) {
        box(&painter, (float)start, far, (float)end, far + 12, land->setting->shadow);
        box(&painter, (float)start, far, (float)end, far + 6, tones[TONE_OUTLINE]);
        box(&painter, (float)start, far + 1, (float)end, far + 4.5F, tones[TONE_SHADE]);
    }
    box(&painter, (float)start, near, (float)end + 1, far, tones[TONE_SHADE]);
    for (int at = start; at < end; at += PLANK) {
        int wear = (int)(noise_hash(painter.turned ? y : x, at, 0) >> 25);
        box(&painter, (float)at + 1, near, (float)(at + PLANK), far,
            pixel_mix(tones[TONE_TOP], tones[TONE_SIDE], wear));
    }
    if (near > 0) {
        paint_rail(&painter, (float)start, (float)end, near);
    }
    if (far < TILE_UNITS) {
        paint_rail(&painter, (float)start, (float)end, far);
    }
}

static bool wall_joins(const Land *land, int x, int y) {
    return is_structure(land, x, y, STRUCTURE_WALL) || is_structure(land, x, y, STRUCTURE_TOWER);
}

/* How far a wall extends past its tile toward x, y: into a tower, flush with a wall, or short. */
static float wall_reach(const Land *land, int x, int y) {
    if (is_structure(land, x, y, STRUCTURE_TOWER)) {
        return 14;
    }
    return wall_joins(land, x, y) ? 0 : -WALL_INSET;
}

void structure_paint_wall_shadow(Patch *patch, const Land *land, int x, int y) {
    BoxPainter painter = {patch, x, y, NULL, false};
    float left = -fminf(wall_reach(land, x - 1, y), 0);
    float right = TILE_UNITS + fminf(wall_reach(land, x + 1, y), 0);
    float top = wall_joins(land, x, y - 1) ? WALL_FRONT - TILE_UNITS : WALL_BACK - 12;
    box(&painter, left + 9, top + 6, right + 9, WALL_FRONT + 6, land->setting->shadow);
}

static void paint_wall_face(const BoxPainter *painter, float left, float right) {
    enum { COURSES = 3, BRICK = 16 };
    const float course_height = (float)WALL_HEIGHT / COURSES;
    const Pixel *tones = painter->tones;
    box(painter, left, WALL_FRONT - WALL_HEIGHT, right, WALL_FRONT,
        pixel_mix(tones[TONE_SHADE], tones[TONE_OUTLINE], 120));
    for (int course = 0; course < COURSES; course++) {
        float top = WALL_FRONT - WALL_HEIGHT + (float)course * course_height;
        for (int at = course % 2 * BRICK / 2 - BRICK; (float)at < right; at += BRICK) {
            float from = fmaxf((float)at + 1, left);
            float to = fminf((float)(at + BRICK), right);
            int wear = (int)(noise_hash(painter->x * TILE_UNITS + at, painter->y, course) >> 25);
            if (from < to) {
                box(painter, from, top + 1, to, top + course_height,
                    pixel_mix(tones[TONE_SIDE], tones[TONE_SHADE], wear + course * 60));
            }
        }
    }
}

/* Paints the walkway that joins a wall to the one behind it. Where walls are two tiles thick it
 * fills the tile's width, so that they look like one mass. */
static void paint_wall_link(const BoxPainter *painter, const Land *land) {
    const float top = WALL_FRONT - TILE_UNITS - WALL_HEIGHT - 2;
    const float bottom = WALL_BACK - WALL_HEIGHT;
    bool behind_is_tower = is_structure(land, painter->x, painter->y - 1, STRUCTURE_TOWER);
    float start = behind_is_tower ? top + 22 : top;
    float edges[2] = {WALL_INSET, TILE_UNITS - WALL_INSET};
    for (int side = 0; side < 2; side++) {
        int beside = painter->x + side * 2 - 1;
        if (wall_joins(land, beside, painter->y) && wall_joins(land, beside, painter->y - 1)) {
            edges[side] = (float)(side * TILE_UNITS);
        } else {
            box(painter, edges[side] - 1.5F, start, edges[side] + 1.5F, bottom,
                painter->tones[TONE_OUTLINE]);
        }
    }
    box(painter, edges[0], start, edges[1], bottom + 1, painter->tones[TONE_TOP]);
    Pixel joint = pixel_mix(painter->tones[TONE_TOP], painter->tones[TONE_SIDE], 110);
    box(painter, edges[0], bottom - 14, edges[1], bottom - 13, joint);
    for (int side = 0; side < 2; side++) {
        if (edges[side] > 0 && edges[side] < TILE_UNITS && !behind_is_tower) {
            block(painter, edges[side] - (float)side * 9, top + 3, 9, 13, 6);
        }
    }
}

static void paint_merlons(const BoxPainter *painter, float left, float right, float top) {
    block(painter, fmaxf(left, 7), top, MERLON_WIDTH - fmaxf(left - 7, 0), 6, 7);
    float start = TILE_UNITS - 7 - MERLON_WIDTH;
    block(painter, start, top, fminf(MERLON_WIDTH, right - start), 6, 7);
}

void structure_paint_wall(Patch *patch, const Land *land, int x, int y) {
    const float line = 1.5F;
    const float back = WALL_BACK - WALL_HEIGHT;
    const float front = WALL_FRONT - WALL_HEIGHT;
    BoxPainter painter = {patch, x, y, land_look(land, x, y)->tones, false};
    const Pixel *tones = painter.tones;
    float left = -wall_reach(land, x - 1, y);
    float right = TILE_UNITS + wall_reach(land, x + 1, y);
    box(&painter, left > 0 ? left - line : left, back - line,
        right < TILE_UNITS ? right + line : right, WALL_FRONT + line, tones[TONE_OUTLINE]);
    box(&painter, left, back, right, front, tones[TONE_TOP]);
    box(&painter, 31.5F, back, 32.5F, front, pixel_mix(tones[TONE_TOP], tones[TONE_SIDE], 110));
    paint_wall_face(&painter, left, right);
    if (wall_joins(land, x, y - 1)) {
        paint_wall_link(&painter, land);
    } else {
        box(&painter, left, back, right, back + 6,
            pixel_mix(tones[TONE_TOP], tones[TONE_SIDE], 150));
        paint_merlons(&painter, left, right, back - 9);
    }
    if (!wall_joins(land, x, y + 1)) {
        paint_merlons(&painter, left, right, front - 13);
        return;
    }
    if (left > 0) {
        block(&painter, left, back + 7, 9, 13, 6);
    }
    if (right < TILE_UNITS) {
        block(&painter, right - 9, back + 7, 9, 13, 6);
    }
}
