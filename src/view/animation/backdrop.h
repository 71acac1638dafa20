/* The picture behind a clash scene: a dusk sky, far hills, and each side's own ground. */
#pragma once

#include "platform/canvas.h"
#include "view/art/art.h"
#include "view/map/camera.h"

/* `looks` are the ids of the left and the right ground's. Fills a close-up camera's viewport. */
void backdrop_draw(Canvas *canvas, Art *art, const Camera *camera, const char *setting,
                   const char *const looks[2]);
