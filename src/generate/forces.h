/* Puts both sides on a map whose ground is done, with the triggers that bring in late foes. */
#pragma once

#include "generate/footing.h"
#include "generate/generate.h"

/* The rules must have a hero, and a boss if the map needs one. False if there is no room. */
bool forces_place(Scenario *scenario, Footing *footing, MapRequest request, Random *random);
