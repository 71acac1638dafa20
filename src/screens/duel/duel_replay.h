/* Watching the replay of a duel, with pause and step. The screen is named "duel_replay". */
#pragma once

#include "app/screen.h"
#include "content/saves/replay.h"

/* Takes the replay over. */
void duel_replay_open(App *app, Replay *replay);
