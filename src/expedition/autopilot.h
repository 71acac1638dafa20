/* Sensible choices between battles, for measuring expeditions. It sees only what a player does. */
#pragma once

#include "expedition/decision.h"

/* A legal decision that leads on. The run is under way and not in a battle. It arranges the party
 * only if it could not fight otherwise, so a caller does that before each battle. */
Decision autopilot_decide(const Expedition *run);
