/* A map's stars in words. */
#pragma once

#include "view/text/wording.h"

/* What the star asks, such as "Win by round 8". */
Wording star_words(const Catalogue *catalogue, const Scenario *scenario, int star);
