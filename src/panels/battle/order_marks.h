/* Marks on the overlay what the player is considering: one reach, the targets, the path, and the
 * tiles that a tercet, an area or an entrance would cover. */
#pragma once

#include "panels/battle/highlights.h"

/* A copy of the displayed battle with that member in front of the piece: by a real switch with its
 * entrance, where one is allowed. With NONE it is a plain copy. It is no fork, so it can be kept.
 */
void preview_lead(const Battlefield *field, int piece, int slot, Battle *out);
void order_marks_add(const Highlights *highlights, Battlefield *field, const Emphasis *emphasis);
