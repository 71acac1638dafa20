/* Tries each drawn part by itself. The generator passes over one that makes no playable map, which
 * its maker would otherwise never learn. */
#pragma once

#include "generate/generate.h"

/* A small battle on that layout, with any heroes, and a squad of minions at each Station. */
bool generate_on_layout(Scenario *out, const Rules *rules, const MapParts *parts, int layout,
                        MapRequest request, Error *error);
/* The error names the first part that is of no use. */
bool map_parts_try(const MapParts *parts, const Rules *rules, Error *error);
