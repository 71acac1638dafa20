/* Small rules and loaded dice for the tests of the engine.
 *
 * At SAMPLE_LEVEL every sample fighter has FULL HP and 100 in each other stat, so that a move of
 * power 50 does HIT damage on the top roll. */
#pragma once

#include "base/dice.h"
#include "combat/event.h"
#include "combat/squad.h"

enum { SAMPLE_LEVEL = 50, FULL = 192, HIT = 24 };

const Rules *sample_rules(void);
/* Lays living.json over them: the living ground, entrances, tercets and more for the giant.
 * The entries of perks.json are added both as talents and as relics. */
void sample_add_living_rules(void);
Id sample_id(Section section, const char *id);
/* From words that each name a fighter, a move, an ability or an item: "ember flame regrowth". The
 * fighter is a walker unless named, and keeps its own moves unless some are named. A talent has a
 * plus: "+echo". */
Loadout sample_loadout(const char *words);
/* From such loadouts, between commas. Returns how many. */
int sample_loadouts(const char *text, Loadout out[SQUAD_SIZE]);

/* Each roll shows the face set for its purpose, or for a chance, comes true if that is not 0. */
typedef struct LoadedDice {
    Dice dice;
    int luck[ROLL_PURPOSE_COUNT];
    Roll last[ROLL_PURPOSE_COUNT]; /* the latest of each purpose, to check its odds by */
} LoadedDice;

/* Moves hit on the top roll, guards hold, and nothing else comes true. */
LoadedDice dice_loaded(void);

/* The first such event, or null. `cause` may be CAUSE_NONE for any. */
const Event *find_event(const EventLog *log, EventKind kind, Cause cause, int piece);
