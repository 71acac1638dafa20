/* A small game, made in the editor by mouse alone but for its names. Its first chapter has a
 * village, a foe to recruit and the fighter Otter, who is a PNG; then the road forks. */
#pragma once

#include "base/tile.h"

#define OTTER_GREEN 0xff10e070U

/* Where things are on the first map. */
typedef struct Layout {
    Tile otter;
    Tile village;
    Tile envoy; /* the player's second squad, beside the foe */
    Tile foe;
} Layout;

/* Leaves Downloads/old-mill.zip in the scratch folder, which must be $HOME. */
Layout old_mill_export(void);
