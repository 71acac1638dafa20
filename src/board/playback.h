/* A displayed copy of a battle, which follows the real one event by event. */
#pragma once

#include "board/battle.h"

/* Whether playback_apply can take the event: for those read from a file. */
bool playback_accepts(const Scenario *scenario, const Battle *shown, const Event *event);
void playback_apply(const Scenario *scenario, Battle *shown, const Event *event);
/* Whether a player could tell the two apart on the board and in its panels. The guesses at a lock
 * and a pending Request are not displayed state: read them from the real battle. */
bool battles_look_alike(const Battle *a, const Battle *b);
