/* Draws an action for a squad at random, the likelier the more it promises, and a tile to do it
 * from. The search finds out whether it was any good. */
#pragma once

#include "ai/strategist/judge.h"
#include "board/plan.h"

/* A squad that has its lead for the turn, and has yet to walk. */
typedef struct Chooser {
    Judge *judge;
    Random *random;
    const Battle *battle;
    int piece;
    TileSet stops; /* never empty */
} Chooser;

/* One that it could do from some stop. A tercet or an aim may still lack its tile. */
Command choose_action(const Chooser *chooser);
/* Gives the plan a tile that its action can be done from: its own if `keeps_tile` and that is one.
 * Returns false if there is none. */
bool choose_tile(const Chooser *chooser, Plan *plan, bool keeps_tile);
