/* From which tile a squad, with its present lead, should act on a target. */
#pragma once

#include "board/plan.h"
#include "match/orders/target.h"

typedef struct Approach {
    const Scenario *scenario;
    const Battle *battle;
    int piece;
    Target target;
    Tile near; /* wins a tie between tiles; or NO_TILE */
} Approach;

/* The plan for acting from that tile. Leaves `before` as the battle would be just before the
 * action. Returns why it cannot be done, or null. */
const char *approach_from(const Approach *approach, int way, Tile tile, Plan *plan, Battle *before);
/* The same from the tile in `reach` that suits it best. */
const char *approach_best(const Approach *approach, int way, const Reach *reach, Plan *out);
/* Whether any tile in `reach` will do. */
bool approach_exists(const Approach *approach, int way, const Reach *reach);

/* Plays the command with middling dice, and with nobody asked. */
void play_typically(const Scenario *scenario, Battle *battle, const Command *command);
