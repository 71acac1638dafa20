/* A map's stars, during the battle and on its result. Neither takes room on a map that has none. */
#pragma once

#include "panels/battle/battlefield.h"

/* Cut off the left of `bar`. */
void stars_in_bar(Battlefield *field, Rect *bar);
int stars_result_height(const Scenario *scenario);
/* Cut off the bottom of `room`. */
void stars_on_result(Battlefield *field, Rect *room);
