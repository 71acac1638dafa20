/* The drawings and the looks of terrain, from art/ on the search path.
 * A program opens one and lends it to everything in src/view. It needs no window. */
#pragma once

#include "base/text.h"
#include "view/art/drawing.h"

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

/* The picture called NAME in art/FOLDER, or null. It is read once, and kept until forgotten. */
const Drawing *art_drawing(Art *art, const char *folder, const char *name);
/* Why that picture's file cannot be drawn, wholly or in part; or null. */
const Error *art_fault(Art *art, const char *folder, const char *name);
/* Gives each fault that has been met once, for the user to be told; then null. */
const Error *art_next_fault(Art *art);
/* For when the files have changed. The canvas must forget its textures too. */
void art_forget_drawings(Art *art);
