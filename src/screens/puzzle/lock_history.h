/* The past guesses of a lock panel, with their bulls and cows. A click on a letter marks it. */
#pragma once

#include "screens/puzzle/lock_panel.h"

void lock_history_frame(LockPanel *panel, App *app, Rect area);
