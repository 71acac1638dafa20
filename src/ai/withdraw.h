/* The walk that a talent or a relic gives a squad after its action. Every AI takes it alike. */
#pragma once

#include "board/command.h"

/* Returns false if no squad on turn has such a walk left. Otherwise `out` is the walk, or a
 * COMMAND_WAIT where the squad does best to stay. */
bool withdraw_choose(const Scenario *scenario, const Battle *battle, Command *out);
