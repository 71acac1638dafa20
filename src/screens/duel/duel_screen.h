/* A duel being played. The screen is named "duel"; it keeps its own replay. */
#pragma once

#include "app/screen.h"
#include "content/saves/replay.h"

/* Copies the squads and the players of `terms`, and draws a new seed. */
void duel_screen_open(App *app, const DuelRecord *terms);
