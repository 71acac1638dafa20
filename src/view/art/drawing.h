/* One picture of a figure, a prop or an icon, be it SVG or a bitmap, to be painted at any size. */
#pragma once

#include "base/error.h"
#include "paint/sprite.h"
#include "paint/terrain.h"
#include "platform/geometry.h"

typedef struct Drawing {
    const char *svg; /* null for a bitmap */
    Image bitmap;
    Rect frame; /* the square of the bitmap that stands for a viewBox; it may reach outside */
    /* The circle of a figure's head, as shares of the drawing's side. */
    Spot face;
    float face_radius;
    float side;       /* of its viewBox; 0 if it has none */
    bool lacks_marks; /* a bitmap with nothing on it for the team's colours */
    int layer;        /* of the search path; 0 for the game's own */
} Drawing;

/* How a bitmap is framed: whole, or so that what is drawn on it stands as a figure does. */
typedef enum DrawingUse { DRAWING_WHOLE, DRAWING_FIGHTER, DRAWING_BOSS } DrawingUse;

/* Null if the file cannot be drawn. `fault` is also filled if only a part of it cannot, and is
 * otherwise left empty. A `trusted` file is not tried out first. */
Drawing *drawing_read(const char *path, DrawingUse use, bool trusted, Error *fault);
void drawing_free(Drawing *drawing);
/* A copy that shares `pose`'s picture, framed to the scale and the footing of `standing`. */
Drawing drawing_as_pose(const Drawing *pose, const Drawing *standing);
/* A new image, `size` square, in the colours of a team; empty if the drawing is null or faulty. */
Image drawing_paint(const Drawing *drawing, int size, int team);
/* The same, but it fills an image of any shape and loses the rest. */
Image drawing_paint_covering(const Drawing *drawing, int width, int height, int team);

typedef enum Shade { SHADE_LIGHT, SHADE_MIDDLE, SHADE_DARK, SHADE_COUNT } Shade;

/* NONE is nobody's team. */
Pixel team_colour(int team, Shade shade);
