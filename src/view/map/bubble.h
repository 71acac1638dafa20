/* Speech bubbles on the board, such as "KO 54%". A bubble never covers the tiles that it speaks
 * of, and goes where it hides least of the other pieces and bubbles. */
#pragma once

#include "view/map/pieces.h"

typedef enum Tone {
    TONE_GAIN,   /* gold: what an action does */
    TONE_THREAT, /* dark: what the squad could take */
    TONE_PERIL,  /* red: it could fall */
} Tone;

typedef struct Bubble {
    Area about;
    Tone tone;
    const char *text;
    const char *detail; /* a smaller second line; may be null */
} Bubble;

enum { OBSTACLES_MAX = 4 * PIECES_MAX };

typedef struct Obstacle {
    Rect rect;
    int weight; /* of covering one of its pixels */
} Obstacle;

/* What one frame's bubbles keep clear of. */
typedef struct BubbleLayout {
    const Camera *camera;
    Obstacle obstacles[OBSTACLES_MAX];
    int count;
} BubbleLayout;

/* Begins with the pieces as the obstacles. */
void bubbles_begin(BubbleLayout *layout, const Camera *camera, const Battle *battle);
/* Adds tiles that are as well not covered, such as a path. */
void bubbles_avoid(BubbleLayout *layout, Area area);
/* Keeps bubbles off tiles that matter more than other pieces do, such as a target. */
void bubbles_spare(BubbleLayout *layout, Area area);
/* Finds room for a bubble of that size in pixels, `gap` from the area, and takes it. */
Rect bubbles_place(BubbleLayout *layout, Area about, Point size, int gap);
/* Draws nothing about tiles that are out of view. */
void bubble_draw(const DrawContext *draw, BubbleLayout *layout, Bubble bubble);
