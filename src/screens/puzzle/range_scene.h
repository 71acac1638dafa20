/* The picture of a ballista's field: the wall, the gate, the rail and the bolts. */
#pragma once

#include "app/app.h"
#include "puzzle/ballista.h"
#include "screens/puzzle/puzzle_frame.h"
#include "view/art/figure.h"

enum { RANGE_SCENE_HEIGHT = 540 };

/* `field` is PUZZLE_FRAME_WIDTH by RANGE_SCENE_HEIGHT. `clock` is the ballista's tick, including
 * a fraction of one. A null `target` is a bullseye. */
void range_scene_draw(App *app, Rect field, const Ballista *ballista, double clock,
                      const Figure *target);
/* The place on the rail that centres the bolt on `x`. */
int range_scene_aim(Rect field, int x);
