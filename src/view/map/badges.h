/* The badges that show a piece's state: HP bars, its reserves' faces, and small icons. */
#pragma once

#include "view/map/pieces.h"

/* Facts about a piece that come from the battle around it. */
typedef struct Situation {
    bool is_ward;
    bool on_goal;
    bool on_ballista;
    bool is_marked; /* by a boss; the mark on the ground is mostly hidden under it */
} Situation;

void badges_draw(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose,
                 Situation situation);
/* A dark plate with a bar on it, in pixels. The part between `value` and `shown` is white. */
void badge_draw_bar(const DrawContext *draw, Rect rect, float value, float shown, float max,
                    int team);
/* The cursor's corners, around a rectangle of pixels. */
void brackets_draw(const DrawContext *draw, Rect rect, Pixel colour);
/* art/FOLDER/NAME.svg, `size` pixels square; null if there is none. */
const Texture *badge_texture(const DrawContext *draw, const char *folder, const char *name,
                             int size);

/* Where to draw a texture from figure_texture_soon that is meant for `target`. A stand-in of nearly
 * the right size is not stretched, since stretching a whole crowd is slow. */
static inline Rect stand_in_rect(const Texture *texture, Rect target) {
    int excess = texture ? texture->width - target.width : 0;
    if (excess == 0 || abs(excess) > target.width / 3) {
        return target;
    }
    return (Rect){target.x - excess / 2, target.y - excess, texture->width, texture->height};
}

/* Units to pixels. */
static inline int camera_units(const Camera *camera, float units) {
    return (int)lroundf(units * (float)camera->tile / TILE_UNITS);
}

/* The piece's tiles on screen, moved as its pose says. */
static inline Rect piece_ground_rect(const Camera *camera, const Piece *piece, Pose pose) {
    return rect_moved(camera_area_rect(camera, piece_area(piece)),
                      camera_units(camera, pose.shift.x * TILE_UNITS),
                      camera_units(camera, pose.shift.y * TILE_UNITS));
}
