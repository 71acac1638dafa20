/* Fighters and bosses as pictures, for any screen. Each is painted once at the size shown, and
 * cached. One with no drawing gets a hooded stand-in. */
#pragma once

#include "combat/squad.h"
#include "ui/ui.h"
#include "view/art/art.h"

/* Each attitude has its own drawing. A figure that lacks one is drawn standing. */
typedef enum Attitude {
    ATTITUDE_STANDING,
    ATTITUDE_WINDUP,
    ATTITUDE_STRIKE,
    ATTITUDE_HURT,
    ATTITUDE_CHEER,
    ATTITUDE_COUNT,
} Attitude;

/* The subfolder that holds the drawings of each; empty for standing. */
extern const char *const attitude_folders[ATTITUDE_COUNT];

typedef struct Figure {
    const char *art;
    Attitude attitude; /* of the whole body; portraits and medallions ignore it */
    bool boss;
    int team;
    bool faces_left;
    bool dim;      /* it has acted, or fallen */
    bool selected; /* outlined in white */
    Pixel flash;   /* laid over its colours by its alpha; each value is cached, so use few */
} Figure;

/* These teams face left and have pointed frames, so that colour is not the only sign. */
bool team_is_drawn_as_foe(int team);
/* The enemy faces left. */
Figure figure_of_fighter(const Fighter *fighter, int team);
Figure figure_of_boss(const Boss *boss, int team);
/* Dim if it has fallen. */
Figure figure_of_member(const Rules *rules, const Member *member, int team);
/* False if no fighter or boss has that id. */
bool figure_of_id(const Rules *rules, const char *id, int team, Figure *out);

/* These four take units, and draw as large as fits in `rect`. */

/* The whole body, standing on the bottom of the rectangle. */
void figure_draw(Ui *ui, Art *art, Rect rect, Figure figure);
/* The body's shadow on the ground. Draw it first. */
void figure_draw_shadow(Ui *ui, Rect rect);
/* Head and shoulders on the team's colour, filling a rounded rectangle of any shape. */
void figure_draw_portrait(Ui *ui, Art *art, Rect rect, Figure figure);
/* The head in a frame: round for the player, pointed for the enemy. */
void figure_draw_medallion(Ui *ui, Art *art, Rect rect, Figure figure);
/* Paints, ahead of need, the body or the medallion for a square of `side` units. False if it was
 * cached already. */
bool figure_prepare(Ui *ui, Art *art, int side, Figure figure, bool medallion);

/* The rest take pixels. A body is a square, with the feet at 15/16 of its height. */

/* Where the picture of a body goes: its outline and its attitude reach outside the square. */
Rect figure_bounds(Art *art, Figure figure, Rect body);
const Texture *figure_texture(Canvas *canvas, Art *art, Figure figure, int size);
/* For one that grows or shrinks: paints it at `size` once, and stretches that to `body`. */
void figure_draw_stretched(Canvas *canvas, Art *art, Figure figure, int size, Rect body);
const Texture *figure_medallion_texture(Canvas *canvas, Art *art, Figure figure, int size);
/* For many figures whose size changes at once. When this frame's time for painting is used up, it
 * returns the figure at its last size, or null if it has none, and asks for another frame. */
const Texture *figure_texture_soon(Ui *ui, Art *art, Figure figure, int size, bool medallion);

/* The body as a new image. */
Image figure_paint(Art *art, Figure figure, int size);
