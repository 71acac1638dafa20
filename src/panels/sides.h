/* The two sides of a skirmish or a duel. */
#pragma once

#include "app/app.h"

/* Translated; it holds until the frame ends. */
const char *side_name(Ui *ui, int side);
/* A panel headed by that name on the side's colour. Returns the room below. */
Rect side_panel(Ui *ui, Rect rect, int side);
