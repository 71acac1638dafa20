/* Chooses the drawing for a fixture. pieces.h declares fixture_draw. */
#pragma once

#include "board/scenario.h"
#include "view/art/art.h"

/* Lengths are in units. */
typedef struct FixtureLook {
    const char *prop;
    float size;
    float bottom; /* of the drawing, from the top of its tile */
} FixtureLook;

/* A gate lies along the wall that it is in. */
FixtureLook fixture_look(const Art *art, const Scenario *scenario, const Fixture *fixture,
                         bool open);
