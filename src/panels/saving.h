/* Saving from a screen, which tells the player of any failure. */
#pragma once

#include "app/app.h"

/* How a screen is left: app_pop, app_quit or the like. */
typedef void (*LeaveFunction)(App *app);

/* With a null `leave`, a failure is shown as a toast. A screen that is about to be left passes
 * `leave`, and stays if the result is false: a dialog named "unsaved" then gives the cause, and
 * calls `leave` if the player chooses to go anyway. */
bool autosave_match(App *app, const Match *match, LeaveFunction leave);
bool autosave_campaign(App *app, const Playthrough *playthrough, LeaveFunction leave);
bool keep_replay(App *app, Match *match, LeaveFunction leave);

/* "Chapter 3: The Last Oven"; it holds until the frame ends. */
const char *save_place_text(Ui *ui, const SaveLabel *label);
