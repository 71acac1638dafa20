/* The picture of a ballista's field: the wall, the gate, the rail and the bolts. */
#pragma once

#include "puzzle/ballista.h"
#include "screens/puzzle/booth.h"

enum { RANGE_SCENE_HEIGHT = 540 };

/* `field` is BOOTH_WIDTH by RANGE_SCENE_HEIGHT. `clock` is the ballista's tick, with the fraction
 * toward the next. */
void range_scene_draw(Ui *ui, Rect field, const Ballista *ballista, double clock);
/* The place on the rail that centres the bolt on `x`. */
int range_scene_aim(Rect field, int x);
