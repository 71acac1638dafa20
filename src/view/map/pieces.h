/* What stands on the board: squads, bosses, chests, gates and ballistas, and the cursor. */
#pragma once

#include "board/battle.h"
#include "view/art/figure.h"
#include "view/map/camera.h"
#include "view/map/overlay.h"

/* What is needed to draw on the board. Drawing is clipped to the camera's viewport. */
typedef struct DrawContext {
    Ui *ui;
    Art *art;
    const Camera *camera;
} DrawContext;

typedef enum Facing { FACING_USUAL, FACING_LEFT, FACING_RIGHT } Facing;

/* How an animation changes a piece's looks. All zeros is a piece standing on its tile. */
typedef struct Pose {
    Spot shift;   /* of the whole piece, in tiles */
    Spot lean;    /* of its body alone */
    float squash; /* the share of its height that the body loses, and partly gains in width */
    float fade;   /* 0 is solid, 1 unseen */
    float hp_lag; /* how far the HP shown on the lead's bar is above the true figure */
    Pixel flash;
    Facing facing;
    Attitude attitude;
    bool selected;
    bool busy;          /* drawn in colour though it has acted, and with no idle motion */
    bool lingers;       /* drawn though it has left the board */
    bool hides_body;    /* an animation draws the body */
    uint8_t away_slots; /* a bit for each reserve that an animation draws */
    PieceMarks marks;
} Pose;

/* All the pieces and fixtures, back to front, then their badges. `poses` is null, or
 * has one for each piece. For a map with no battle, use battle_lay_out. */
void pieces_draw(const DrawContext *draw, const Scenario *scenario, const Battle *battle,
                 const Pose *poses);
/* One alone, such as the ghost at the end of a path. */
void piece_draw(const DrawContext *draw, const Rules *rules, const Piece *piece, Pose pose);
/* The pieces with their badges, onto a picture of the whole map with tiles `tile` pixels wide. */
void pieces_paint(Image *image, Art *art, Fonts *fonts, const Scenario *scenario,
                  const Battle *battle, int tile);
void fixture_draw(const DrawContext *draw, const Scenario *scenario, const Fixture *fixture,
                  bool open);

/* Where a body and a reserve's face are drawn, in pixels: for animation. */
Rect piece_body_rect(const Camera *camera, const Piece *piece, Pose pose);
Rect piece_medallion_rect(const Camera *camera, const Piece *piece, Pose pose, int slot);

/* Corner brackets around some tiles. */
void cursor_draw(const DrawContext *draw, Area area, Pixel colour);
