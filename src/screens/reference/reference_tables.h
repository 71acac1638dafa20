/* The pages of the reference that are one table each. */
#pragma once

#include "app/app.h"

void reference_elements(App *app, Rect area);
void reference_moves(App *app, Rect area);
void reference_abilities(App *app, Rect area);
void reference_items(App *app, Rect area);
void reference_terrain(App *app, Rect area);
