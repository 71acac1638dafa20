/* The lists of saves and replays. A failure is shown to the player here, and the game goes on. */
#pragma once

#include "app/app.h"

/* Lets the player write the draft as a new save, or over an old one. */
void save_screen_open(App *app, const SaveDraft *draft);
void load_screen_open(App *app);
/* These two replace every screen above the title's with the saved game. If the save does not
 * open, a dialog says why, and offers the previous one if that does. */
void saves_load(App *app, const char *path);
void saves_load_latest(App *app);
void replay_list_screen_open(App *app);
/* Shows a replay of either kind. On failure nothing is pushed. */
bool replay_file_open(App *app, const char *path, Error *error);
