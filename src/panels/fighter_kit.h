/* What a fighter brings to a squad, for cards that have no room for a whole sheet. */
#pragma once

#include "app/app.h"

enum { KIT_ROW_HEIGHT = 17 };

typedef enum KitPart { KIT_ENTRANCE, KIT_TERCET, KIT_PART_COUNT } KitPart;

/* The icon and name of its entrance or tercet, with a tooltip; nothing if it has none. */
void kit_part_draw(Ui *ui, const Rules *rules, Rect rect, const Fighter *fighter, KitPart part);
/* Both of those, side by side. */
void kit_parts_draw(Ui *ui, const Rules *rules, Rect row, const Fighter *fighter);
/* Its moves' elements and names in so many rows, with tooltips for the mouse. */
void kit_moves_draw(Ui *ui, const Rules *rules, Rect rect, const Loadout *loadout, int rows);
/* Its stats, entrance and tercet, a line each. Both of these are valid until the frame ends. */
const char *kit_brief(Ui *ui, const Rules *rules, const Loadout *loadout);
/* Those, and its talents and moves. */
const char *kit_in_full(Ui *ui, const Rules *rules, const Loadout *loadout);
