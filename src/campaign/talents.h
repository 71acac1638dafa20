/* A hero's choices of talents. A choice is an index into its Fighter's `talent_choices`. */
#pragma once

#include "campaign/party.h"

enum { RETRAINING_PRICE = 80 };

/* The option that the hero has, or NONE. */
Id talent_picked(const Rules *rules, const Hero *hero, int choice);
/* The first choice that its level has reached and that is still to be made, or NONE. */
int talent_owed(const Rules *rules, const Hero *hero);
/* The first hero who is owed one, or NONE. */
int talents_first_owed(const Party *party, const Rules *rules);
/* How many choices the whole party is owed. */
int talents_count_owed(const Party *party, const Rules *rules);

/* A pick is free to make, and free to change until it has won a battle. */
int talent_price(const Rules *rules, const Hero *hero, int choice);
const char *talent_refusal(const Party *party, const Rules *rules, int hero, int choice);
/* `talent` is an option that the hero does not have. It replaces the other. */
void talent_pick(Party *party, const Rules *rules, int hero, int choice, Id talent);
/* Makes every choice that is owed: as the map's roster does, if `scenario` is not null and has the
 * fighter, or else the first option that the hero can make use of. */
void talents_suggest(Party *party, const Rules *rules, const Scenario *scenario);
