/* The squads that `match` and `bench duel` play with: a script's in turn, or random ones. */
#pragma once

#include "base/hash.h"
#include "commands.h"
#include "content/duel_script.h"

typedef struct Pairings {
    Rules rules;
    DuelScripts scripts;
    int level;
    Random random;
} Pairings;

/* By --rules, --mod, --script, --level and --seed. End with pairings_free, even after a failure. */
bool pairings_open(Pairings *out, Arguments *arguments, Error *error);
void pairings_get(Pairings *pairings, int index, Squad out[2]);
void pairings_free(Pairings *pairings);
