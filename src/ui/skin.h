/* The backgrounds of panels and widgets: rounded boxes laid over one another. Private to src/ui. */
#pragma once

#include "ui/ui.h"

enum { SKIN_LAYERS_MAX = 7 };

/* Lengths are in units. */
typedef struct SkinLayer {
    float inset;  /* on every side */
    float top;    /* a further inset there */
    float bottom; /* likewise; a negative one hangs below the rectangle */
    float radius;
    float thickness; /* of an outline; 0 fills */
    Pixel upper;
    Pixel lower; /* the bottom colour of a gradient; 0 for a flat colour */
} SkinLayer;

/* Painted in order, up to the first with no colour. */
typedef struct Skin {
    SkinLayer layers[SKIN_LAYERS_MAX];
} Skin;

void skin_draw(Ui *ui, Rect rect, const Skin *skin);
