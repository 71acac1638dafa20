/* The made-up map of the frame benchmarks, which is denser in props than a real one. */
#pragma once

#include "base/text.h"
#include "board/scenario.h"

/* The pieces stand in a square of this side in the middle, so no map is smaller. */
enum { CROWD_SIDE = 20 };

/* Free it with scenario_free. */
Scenario crowded_map(const Rules *rules, int size, int pieces);
/* Appends it as TMX. */
void crowded_map_write(const Scenario *scenario, Buffer *out);
