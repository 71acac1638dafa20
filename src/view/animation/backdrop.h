/* The picture behind a clash scene: a dusk sky, far hills, and each side's own ground. */
#pragma once

#include "platform/canvas.h"
#include "view/art/art.h"
#include "view/map/camera.h"

/* All take a close-up's camera. The sky fills its viewport. */
const Texture *backdrop_sky(Canvas *canvas, Art *art, const Camera *camera, const char *setting);
/* An oval of the terrain with that look, and the props that stand along its far edge. */
const Texture *backdrop_ground(Canvas *canvas, Art *art, const Camera *camera, const char *setting,
                               const char *look);
/* Where that picture goes for the side. */
Point backdrop_ground_place(const Camera *camera, int side);
