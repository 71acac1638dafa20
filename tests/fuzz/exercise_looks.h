/* Paints with a setting's looks, and checks the painter's promises. */
#pragma once

#include "paint/look.h"

/* Paints a small map of random tiles, and a part of it again by itself. */
void exercise_looks(const Setting *setting, uint64_t seed);
