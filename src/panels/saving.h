/* Saving, as screens do it: a failure is shown as a toast, and the game goes on. */
#pragma once

#include "app/app.h"

/* Returns whether the game is safely saved. */
bool autosave_match(App *app, const Match *match);
void autosave_campaign(App *app, const Playthrough *playthrough);
void keep_replay(App *app, Match *match);
/* "Chapter 3: The Last Oven"; it holds until the frame ends. */
const char *save_place_text(Ui *ui, const SaveLabel *label);
