/* The picture of a save: its battlefield, or else its first squad.
 *
 * It is painted when the save is listed, so that saving stays quick. */
#pragma once

#include "app/app.h"
#include "view/art/figure.h"

enum { SAVE_PICTURE_WIDTH = 320, SAVE_PICTURE_HEIGHT = 180 };

/* One with no battlefield and no scene is drawn as an icon. */
typedef struct SavePicture {
    uint64_t key;
    Image battlefield;
    const char *scene; /* a path in the data folder */
    Figure squad[SQUAD_SIZE];
    int squad_count;
} SavePicture;

/* The picture is empty if the save does not open. */
SavePicture save_picture_make(App *app, const char *path);
void save_picture_draw(App *app, Rect rect, const SavePicture *picture);
void save_picture_free(SavePicture *picture);
