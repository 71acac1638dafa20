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

/* As `progress` goes from 0 to 1 it opens and closes, while its words slide in and out. */
void banner_draw(const Banner *banner, Ui *ui, const Camera *camera, float progress);
