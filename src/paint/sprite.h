/* Makes a bitmap that somebody drew, of any size and with any margins, fit to be a figure. */
#pragma once

#include "paint/image.h"

/* Light, middle and dark. A drawing marks a team's cloth with #0000f1, #0000f2 and #0000f3. */
enum { TEAM_SHADES = 3 };

/* The box around all that is visible. It is empty for a blank image. */
typedef struct InkBox {
    int x;
    int y;
    int width;
    int height;
} InkBox;

InkBox sprite_ink(const Image *image);
/* The mean x of the visible pixels in these rows. */
float sprite_middle(const Image *image, int top, int height);
/* If the four corners have one opaque colour, erases that colour as far as it runs from them. */
void sprite_clear_background(Image *image);
/* Shrinks a large image to `side_max`. Enlarges pixel art by whole pixels, so it stays crisp. */
void sprite_bring_to_size(Image *image, int side_max);
bool sprite_has_team_marks(const Image *image);
void sprite_apply_team(Image *image, const Pixel shades[TEAM_SHADES]);
