/* The pictures that overlays are made of, each a new image `tile` pixels square. */
#pragma once

#include "paint/marking.h"

enum { CORNER_CASES = 16, PATH_CASES = 32 };

/* The cell or the pattern; empty if the kind has neither. */
Image stamp_fill(OverlayKind kind, int tile);
/* How much of that a prop hides, in sixteenths. */
int stamp_hiding(OverlayKind kind);
/* The outline of a single cell; empty if the kind has none. */
Image stamp_frame(OverlayKind kind, int tile);
/* The border around a whole region, centred on a point where four tiles meet. `corner` has a bit
 * for each of them that is in the region, in reading order. Empty if the kind has none. */
Image stamp_border(OverlayKind kind, int tile, int corner);
/* One tile of the path's arrow. `sides` is the tile's marks, shifted down by MARKS_PATH_SHIFT. */
Image stamp_path(int tile, int sides);
