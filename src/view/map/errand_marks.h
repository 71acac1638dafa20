/* Marks over the board for what is worth a detour: who can be talked to, and what a star is about.
 */
#pragma once

#include "view/map/pieces.h"

void errand_marks_draw(const DrawContext *draw, const Scenario *scenario, const Battle *battle);
