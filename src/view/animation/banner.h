/* The band that opens across the board as a turn begins. */
#pragma once

#include "ui/ui.h"
#include "view/map/camera.h"

/* Its words are translated already. */
typedef struct Banner {
    int team;
    char title[96];
    char note[96];
} Banner;

/* Over a `progress` from 0 to 1 it opens and closes, while its words sweep in, rest, and go on. */
void banner_draw(const Banner *banner, Ui *ui, const Camera *camera, float progress);
