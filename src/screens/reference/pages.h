/* The pages of the reference. Each draws itself into `area`. */
#pragma once

#include "app/app.h"

void reference_rules(App *app, Rect area);
/* The legend of what is marked on the board. */
void reference_board(App *app, Rect area);
void reference_elements(App *app, Rect area);
void reference_moves(App *app, Rect area);
void reference_abilities(App *app, Rect area);
void reference_items(App *app, Rect area);
void reference_terrain(App *app, Rect area);
