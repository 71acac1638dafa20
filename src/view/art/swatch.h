/* A sample of one terrain. */
#pragma once

#include "combat/rules.h"
#include "paint/marking.h"
#include "ui/ui.h"
#include "view/art/art.h"

/* With round corners, for palettes and panels. `rect` is in units; `terrain` may be TERRAIN_VOID.
 */
void swatch_draw(Ui *ui, Art *art, Rect rect, const Rules *rules, int terrain, const char *setting);
/* A tile of plain ground under that overlay. */
void swatch_draw_marked(Ui *ui, Art *art, Rect rect, OverlayKind kind);
/* A terrain as a new, square image with square corners, by the id of a look. */
Image swatch_paint(Art *art, const char *look, const char *setting, int size);
