/* The idle animations of terrain: glints on water, bubbles in lava, flames. Each is small, so that
 * little of the screen has to be repainted for it. */
#pragma once

#include "ui/ui.h"
#include "view/map/camera.h"
#include "view/map/scenery.h"

void ambience_draw(Ui *ui, const Camera *camera, const Scenery *scenery);
