/* Beyond a map's edge its ground runs on, dimmed, so that a small map does not float. */
#pragma once

#include "view/map/scenery.h"

/* Dims the part of a painted patch that lies outside the map. */
void surround_dim(Patch *patch, const Scenery *scenery);
