/* Lays out the badges that show a piece's state. All of them lie inside the piece's tiles:
 *
 *     matchup       icons
 *                     pip
 *     element  meter  pip
 *     element    plate        */
#pragma once

#include "view/map/pieces.h"

/* Facts about a piece that come from the battle around it, and from the player. */
typedef struct Situation {
    Matchup matchup;
    bool is_ward;
    bool on_goal;
    bool on_ballista;
    bool on_beacon;
    bool has_tercet;  /* ready to strike */
    bool is_marked;   /* by a boss; the mark on the ground is mostly hidden under it */
    bool is_pinned;   /* its danger zone stays on show */
    bool shows_faces; /* of its reserves, in place of their pips */
    bool shapes_pips;
} Situation;

enum { BADGES_MAX = 28 };

typedef struct BadgeList {
    Badge items[BADGES_MAX];
    int count;
} BadgeList;

Situation situation_of(const Scenario *scenario, const Battle *battle, const Piece *piece);
/* In the order in which they are drawn. Faces are not among them, but their HP pips are. */
void badges_lay_out(BadgeList *out, const Camera *camera, const Rules *rules, const Piece *piece,
                    Pose pose, Situation situation);
/* The faces too. */
void badges_draw(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose,
                 Situation situation);
void badge_draw(const DrawContext *draw, const Badge *badge);
/* Where the plate of something that fills `ground` goes. */
Rect plate_rect(const Camera *camera, Rect ground);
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
