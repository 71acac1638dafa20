/* Chooses and words the bubbles on the board. */
#pragma once

#include "panels/battle/highlights.h"

/* For a board at rest. */
void callouts_draw(const Highlights *highlights, Battlefield *field, const Emphasis *emphasis);
