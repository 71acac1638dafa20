/* The reference's legend of what is marked on the board. */
#pragma once

#include "app/app.h"

void reference_board(App *app, Rect area);
