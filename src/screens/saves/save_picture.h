/* The picture of a save: its battlefield, or else its first squad.
 *
 * It is made from the save when that is listed, so writing one costs no painting. */
#pragma once

#include "app/app.h"
#include "view/art/figure.h"

enum { SAVE_PICTURE_WIDTH = 320, SAVE_PICTURE_HEIGHT = 180 };

/* All zeros is none, which is drawn as an icon. */
typedef struct SavePicture {
    uint64_t key;
    Image battlefield;
    const char *scene; /* a path in the data folder */
    Figure squad[SQUAD_SIZE];
    int squad_count;
} SavePicture;

/* None if the save does not open. */
SavePicture save_picture_make(App *app, const char *path);
void save_picture_draw(App *app, Rect rect, const SavePicture *picture);
void save_picture_free(SavePicture *picture);
