/* Hashing of integers and text, and a small generator of random numbers on top of it. The results
 * are the same on every machine; saved games and replays depend on that. */
#pragma once

#include "base/common.h"

/* Folds `value` into `hash`, with SplitMix64's finaliser. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    hash += (value + 1) * 0x9e3779b97f4a7c15U;
    hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ (hash >> 27)) * 0x94d049bb133111ebU;
    return hash ^ (hash >> 31);
}

static inline uint64_t hash_ints(uint64_t hash, const int *values, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_mix(hash, (uint32_t)values[i]);
    }
    return hash;
}

/* Folds in a list of small integers. */
#define HASH_FIELDS(hash, ...)                                                                     \
    hash_ints((hash), (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = hash_mix(hash, (unsigned char)*text);
    }
    return hash_mix(hash, 0);
}

/* Spreads a hash evenly over 0 to `bound` - 1. */
static inline int hash_below(uint64_t hash, int bound) {
    return (int)(((hash >> 32) * (uint64_t)bound) >> 32);
}

/* A stream of random numbers, for everything but the battle's own dice. Any state is a seed. */
typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    random->state = hash_mix(random->state, 0);
    return random->state;
}

static inline int random_below(Random *random, int bound) {
    return hash_below(random_next(random), bound);
}
