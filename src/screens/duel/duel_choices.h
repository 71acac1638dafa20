/* The panel on which a person chooses a move, a switch, or who comes in. */
#pragma once

#include "app/app.h"
#include "combat/duel.h"

typedef struct DuelPick {
    bool made;
    Choice choice; /* a switch, if the duel asks who comes in */
    int damage;    /* of the move under the pointer */
} DuelPick;

/* The cards have the ids "duel.move.SLOT", "duel.switch.SLOT" and, with no move, "duel.pass".
 * A panel that is `shared` by two people names the side. */
DuelPick duel_choices_run(App *app, Rect area, const Duel *duel, int side, bool shared);
