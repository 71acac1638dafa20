/* Bringing the party onto a chapter's map.
 *
 * The party's squads take the places of the map's first player squads that are there from the
 * start and are not the ward. */
#pragma once

#include "board/scenario.h"
#include "campaign/party.h"

/* The placement that the party's squad takes, or NONE where the map has too few. */
int muster_placement(const Scenario *scenario, int squad);
/* How many squads the map has places for, from 1 to CAMP_SQUADS_MAX. */
int muster_places(const Scenario *scenario);
/* How many squads the chapter would have the player field on its map; at least 1. */
int muster_squad_count(const Scenario *scenario, const Chapter *chapter);
/* Whether the map has a place for each of that many squads. */
bool muster_check(const Scenario *scenario, int squad_count, Error *error);
/* Sets the number of the party's squads, to no more than it has heroes. A party that nobody has
 * joined yet is first made of the map's own. muster_check must allow it. */
void muster_prepare(Party *party, const Scenario *scenario, int squad_count);
/* Writes the squads into the placements. party_march_refusal and muster_check must allow it. */
void muster_field(const Party *party, Scenario *scenario);

/* Fills the empty places in the squads that march, and moves nobody who has a squad. An empty squad
 * gives way to one that would stay in camp. Otherwise the bench fills them: first the fighters that
 * the map puts there, then those who best complete the squad against the map's enemies. */
void muster_fill(Party *party, const Scenario *scenario);
/* Arranges all the squads anew, hands out the items in the bag, and picks the talents owed. */
void muster_suggest(Party *party, const Scenario *scenario);
/* On reaching camp: muster_fill, or muster_suggest if the party has never had squads. */
void muster_arrive(Party *party, const Scenario *scenario);
