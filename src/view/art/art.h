/* The drawings and the looks of terrain, from art/ on the search path.
 * A program opens one and lends it to everything in src/view. It needs no window. */
#pragma once

#include "base/text.h"
#include "paint/terrain.h"

typedef struct Art Art;

/* Returns null if an art/terrain.json is faulty. */
Art *art_open(Error *error);
void art_close(Art *art);

/* An unknown or null id gives the first setting. */
const Setting *art_setting(const Art *art, const char *id);
/* The props of a setting, for terrain_paint. */
PropSource art_props(Art *art, const Setting *setting);

/* Spreads the repainting of figures after a zoom over several frames. It starts as all zeros. */
enum { RECENT_FIGURES = 1024 };

typedef struct FigureBudget {
    double frame; /* the ui_time of the frame that `seconds` were spent in */
    double seconds;
    bool behind;               /* in that frame, some figure was left at its old size */
    int sizes[RECENT_FIGURES]; /* the size last painted, by a hash of the figure */
} FigureBudget;

FigureBudget *art_figure_budget(Art *art);

/* The pictures of foreign tilesets, shared by a map's view and its minimap. */
struct Sheets *art_sheets(Art *art);

typedef struct Drawing {
    const char *svg;
    /* The circle of a figure's head, as shares of the drawing's side. */
    Spot face;
    float face_radius;
    float side; /* of its viewBox; 0 if it has none */
    bool is_of_mod;
} Drawing;

/* art/FOLDER/NAME.svg, or null. It is read once, and lasts as long as the Art. */
const Drawing *art_drawing(Art *art, const char *folder, const char *name);
/* A new image, `size` square, in the colours of a team; empty if the drawing is null or faulty. */
Image drawing_paint(const Drawing *drawing, int size, int team);

typedef enum Shade { SHADE_LIGHT, SHADE_MIDDLE, SHADE_DARK, SHADE_COUNT } Shade;

/* NONE is nobody's team. */
Pixel team_colour(int team, Shade shade);
