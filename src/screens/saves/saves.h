/* Saving, loading and replays, as the other screens use them.
 *
 * A failure is shown to the player here, and the game goes on. A battle that is played on top of
 * the campaign's screen is saved together with that campaign. */
#pragma once

#include "app/app.h"
#include "content/saves/replay.h"
#include "content/saves/save.h"

/* The dialog of named slots. `battle` is copied, and what it borrows must last until the dialog
 * closes. Null saves the campaign between battles. `seconds` is the time played in a battle outside
 * a campaign. */
void save_screen_open(App *app, const BattleRecord *battle, double seconds);
/* For the start of each of a person's turns, for leaving a battle and for closing the window. */
void autosave(App *app, const BattleRecord *battle, double seconds);
/* For a battle that is over or given up: keeps its replay, and drops the oldest ones. */
void replay_keep_battle(App *app, const BattleRecord *battle);
void replay_keep_duel(App *app, const DuelRecord *duel);

/* Loading replaces every screen above the title's. */
void load_screen_open(App *app);
/* Whether there is a save to continue from. `label` is all zeros if that cannot be read. It looks
 * at the disk, so ask once, not each frame. */
bool saves_can_continue(const App *app, SaveLabel *label);
/* "Chapter 3: The Last Oven"; it holds until the frame ends. */
const char *saves_place_of(Ui *ui, const SaveLabel *label);
/* Loads the newest save. */
void saves_continue(App *app);
void replay_list_screen_open(App *app);
/* Shows a replay of either kind. On failure nothing is pushed. */
bool replay_file_open(App *app, const char *path, Error *error);
