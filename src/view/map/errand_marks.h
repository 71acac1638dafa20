/* Marks over the board for what is worth a detour: who can be talked to, what a star is about, and
 * where foes are about to arrive. */
#pragma once

#include "view/map/pieces.h"

void errand_marks_draw(const DrawContext *draw, const Scenario *scenario, const Battle *battle);
