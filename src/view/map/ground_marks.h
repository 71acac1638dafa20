/* What lies under the pieces: the ground's next step, its HP, beacons and the goal's flag. Only the
 * tiles in view are looked at, so a huge fire is no slower than a small one. */
#pragma once

#include "view/map/pieces.h"

void ground_marks_draw(const DrawContext *draw, const Scenario *scenario, const Battle *battle);
/* The beacons alone, onto a picture of the map. */
void ground_marks_paint_beacons(Image *image, Art *art, const Camera *camera,
                                const Scenario *scenario, const Battle *battle);
/* Marks a tile, in pixels, whose terrain is about to become `next`. */
void ground_marks_draw_change(const DrawContext *draw, const Rules *rules, Rect tile,
                              const Terrain *next);
