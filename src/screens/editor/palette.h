/* The panel on the left: tools, terrain or tiles, and things to place. */
#pragma once

#include "screens/editor/depict.h"
#include "screens/editor/toolbox.h"

/* Made anew for each frame. */
typedef struct Palette {
    App *app;
    MapView *view; /* draws the tiles of other tilesets */
    const Draft *draft;
    Toolbox tools; /* given as they are, and left as the user wants them */
    bool chose;    /* a tool, a paint or a stamp was chosen */
} Palette;

/* Returns the place left for the minimap. */
Rect palette_show(Palette *palette, Rect rect);
