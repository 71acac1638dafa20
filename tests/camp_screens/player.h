/* Ways into the campaign's screens. */
#pragma once

#include "screens/camp/campaign_screen.h"
#include "screens/saves/saves.h"
#include "support/driver.h"

/* At the title screen, with "Picnic" among the user's campaigns. Its first chapter is won by
 * ending one turn, and its second is lost that way. To save time, nothing is painted. */
void player_open(Driver *driver);
/* Writes a map of one round for the picnic. */
void player_write_map(const Driver *driver, const char *name, const char *objective);
/* The same, with more properties and objects in TMX. */
void player_write_map_with(const Driver *driver, const char *name, const char *objective,
                           const char *properties, const char *objects);
void player_write_file(const Driver *driver, const char *relative, const char *text);
/* Through the real screens, up to the journey map. */
void player_begin_picnic(Driver *driver);
/* Straight to a step of the eight chapters that were first released, which never change, with a
 * thousand in gold. */
void player_jump_to(Driver *driver, int chapter, Step step);
/* The same in any campaign, which it takes over. */
void player_jump_in(Driver *driver, Campaign campaign, int chapter, Step step);
/* The one that the game has now. */
Campaign player_own_campaign(const Driver *driver);
/* From the start of a battle to its first orders. */
void player_take_the_field(Driver *driver);
/* Ends the turn, and goes on from the result screen. */
void player_sit_out_the_battle(Driver *driver);
/* Goes on from the spoils, and has any talents that are owed picked. */
void player_leave_the_spoils(Driver *driver);
/* From camp, without choosing the talents that are owed. */
void player_march(Driver *driver);
/* With the picnic's first battle under way. */
void player_reach_first_battle(Driver *driver);

Progress *player_progress(Driver *driver);
Path player_file(const Driver *driver, const char *relative);
