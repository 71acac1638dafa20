/* A displayed copy of a battle, which follows the real one event by event. */
#pragma once

#include "board/battle.h"

/* Whether playback_apply can take the event: for those read from a file. */
bool playback_accepts(const Scenario *scenario, const Battle *shown, const Event *event);
void playback_apply(const Scenario *scenario, Battle *shown, const Event *event);
