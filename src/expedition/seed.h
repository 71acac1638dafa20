/* An expedition's seed, as players type and share it.
 *
 * The text alone decides the run. Any text plays with everything unlocked, but one that the game
 * makes for a player who still lacks some feats ends in a dot and a code for those. */
#pragma once

#include "expedition/data.h"

enum { SEED_TEXT_SIZE = 64 };

typedef struct Seed {
    char text[SEED_TEXT_SIZE];
} Seed;

/* Ignores the case of ASCII letters, and spaces at the ends. Returns why the text is no seed, as a
 * sentence to translate; or null. */
const char *seed_read(const char *text, Seed *out);
Seed seed_random(uint64_t entropy, FeatSet lacking);
/* Such as "2026-12-31". */
Seed seed_daily(int year, int month, int day);
uint64_t seed_number(const Seed *seed);
/* The feats whose heroes and relics are left out of its run. */
FeatSet seed_lacking(const Seed *seed);
