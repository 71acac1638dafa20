/* Fighters and bosses as pictures, for any screen. Each is painted once at the size shown, and
 * cached. One with no drawing gets a hooded stand-in. */
#pragma once

#include "battle/squad.h"
#include "ui/ui.h"
#include "view/art.h"

typedef struct Figure {
    const char *art;
    bool boss;
    int team;
    bool faces_left;
    bool dim;      /* it has acted, or fallen */
    bool selected; /* outlined in white */
    Pixel flash;   /* laid over its colours by its alpha; each value is cached, so use few */
} Figure;

/* The enemy faces left. */
Figure figure_of_fighter(const Fighter *fighter, int team);
Figure figure_of_boss(const Boss *boss, int team);
/* Dim if it has fallen. */
Figure figure_of_member(const Rules *rules, const Member *member, int team);
/* False if no fighter or boss has that id. */
bool figure_of_id(const Rules *rules, const char *id, int team, Figure *out);

/* These three take units, and draw as large as fits in `rect`. */

/* The whole body, standing on the bottom of the rectangle. */
void figure_draw(Ui *ui, Art *art, Rect rect, Figure figure);
/* Head and shoulders on the team's colour, filling a rounded rectangle of any shape. */
void figure_draw_portrait(Ui *ui, Art *art, Rect rect, Figure figure);
/* The head in a frame: round for the player, pointed for the enemy. */
void figure_draw_medallion(Ui *ui, Art *art, Rect rect, Figure figure);

/* For animation, in pixels. The body is `size` square with its feet at 15/16 of that, inside a
 * margin of figure_margin for its outline; so centre the texture on the square. */
const Texture *figure_texture(Canvas *canvas, Art *art, Figure figure, int size);
const Texture *figure_medallion_texture(Canvas *canvas, Art *art, Figure figure, int size);
int figure_margin(int size);
/* For a crowd whose size changes all at once: when this frame has had its share of painting, it
 * gives the size that it gave last, and asks for another frame. Meanwhile a newcomer is null. */
const Texture *figure_texture_soon(Ui *ui, Art *art, Figure figure, int size, bool medallion);

/* The same as new images. */
Image figure_paint(Art *art, Figure figure, int size);
Image figure_paint_medallion(Art *art, Figure figure, int size);
