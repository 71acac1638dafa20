/* A squad's whole turn as one thing: a free switch, a walk, an action. */
#pragma once

#include "board/command.h"

typedef struct Plan {
    int piece;
    int lead; /* the slot in front; the present lead for no switch */
    Tile to;  /* its own tile for no walk */
    Command action;
} Plan;

enum { PLAN_COMMANDS_MAX = 3 };

/* The commands that carry it out; the action is the last. Returns how many. */
int plan_commands(const Battle *battle, const Plan *plan, Command out[PLAN_COMMANDS_MAX]);
/* Copies the battle as it would be just before the action, with typical dice. Returns the refusal
 * of the first command that is not legal, the action included, or null. */
const char *plan_prepare(const Scenario *scenario, const Battle *battle, const Plan *plan,
                         Battle *out);
/* Whether the move reaches from one area to the other. */
bool move_reaches(const Move *move, Area from, Area to);
