/* A battle on the board, from its briefing to its result. The screen is named "battle".
 *
 * It saves, autosaves and keeps its replay by itself, and pops itself when the player leaves. */
#pragma once

#include "app/route.h"
#include "app/screen.h"

/* Pushes the battle of a map file. On failure nothing is pushed. */
bool battle_screen_open_file(App *app, const char *path, BattleOptions options, Error *error);
/* Pushes the battle of `scenario`, which it takes over and zeroes. `map` is the packed text that
 * the scenario was read from, and is copied for saves. The placements may differ from the map's.
 * A scenario with no word list gets the game's. */
void battle_screen_open(App *app, const char *map, Scenario *scenario, BattleOptions options);
/* Goes on with a saved battle, which it takes over. `seconds` is the time played so far. */
void battle_screen_resume(App *app, LoadedBattle *battle, double seconds, CampaignLink campaign);
