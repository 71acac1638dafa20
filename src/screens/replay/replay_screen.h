/* Shows the replay of a battle on the board, with pause and step. The screen is named "replay". */
#pragma once

#include "app/screen.h"
#include "content/saves/replay.h"

/* Takes the replay over; its `battle` is not null. It is shown from its events alone. */
void replay_screen_open(App *app, Replay *replay);
