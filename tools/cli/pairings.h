/* The squads that `match` and `bench duel` play with: a script's in turn, or random ones. */
#pragma once

#include "commands.h"
#include "content/rules/duel_script.h"
#include "match/match.h"

typedef struct Pairings {
    Rules rules;
    DuelScripts scripts;
    int level;
    Random random;
    Match match;
} Pairings;

/* Reads --rules, --mod, --script, --level and --seed. Call pairings_free even after a failure. */
bool pairings_open(Pairings *out, Arguments *arguments, Error *error);
void pairings_get(Pairings *pairings, int index, Squad out[2]);
/* Plays a duel to its end. The result holds until the next one. */
const Duel *pairings_play(Pairings *pairings, const Squad squads[2], uint64_t seed, AiSetup first,
                          AiSetup second);
void pairings_free(Pairings *pairings);
