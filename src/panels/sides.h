/* The two sides of a skirmish or a duel, and who plays the red one. */
#pragma once

#include "app/app.h"

/* Translated; it holds until the frame ends. */
const char *side_name(Ui *ui, int side);
/* A panel headed by that name on the side's colour. Returns the room below. */
Rect side_panel(Ui *ui, Rect rect, int side);

/* The tabs "ID.0" to "ID.2" for greedy, tactician and a second player. `*player` is an AiKind, or
 * PLAYED_BY_PERSON. */
void opponent_tabs(Ui *ui, const char *id, Rect rect, int *player);
