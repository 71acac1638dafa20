/* Every random decision of the rules goes through Dice and names its purpose, so that one engine
 * can be played (seeded), tested (scripted) and forecast (enumerated).
 *
 * Each kind of dice is a struct that starts with a Dice. */
#pragma once

#include "base/hash.h"

typedef enum RollPurpose {
    ROLL_ORDER,
    ROLL_SELF_HIT,
    ROLL_PARALYSIS,
    ROLL_GUARD,
    ROLL_HIT,
    ROLL_CRITICAL,
    ROLL_DAMAGE,
    ROLL_EFFECT,
    ROLL_CONFUSION,
    ROLL_DRAG,
    ROLL_BOSS,
    ROLL_PURPOSE_COUNT
} RollPurpose;

enum { DAMAGE_ROLL_LEAST = 85, DAMAGE_ROLL_FACES = 16 };

typedef struct Roll {
    uint64_t occasion; /* identifies the round, the actor and the target */
    RollPurpose purpose;
    int side;   /* who rolls */
    int index;  /* distinguishes rolls whose other fields are equal */
    int faces;  /* all equally likely */
    int below;  /* a chance succeeds on a face below this; 0 for other rolls */
    int amount; /* for ROLL_DAMAGE: the damage before the roll scales it */
} Roll;

typedef struct Dice {
    /* Returns a face, from 0 to roll->faces - 1. */
    int (*roll)(struct Dice *dice, const Roll *roll);
} Dice;

static inline int damage_at_face(int amount, int face) {
    return (int)((int64_t)amount * (DAMAGE_ROLL_LEAST + face) / 100);
}

/* Each result is a hash of the seed and the Roll's fields. There is no running state, so undoing
 * or reordering attacks does not change their rolls. */
typedef struct SeededDice {
    Dice dice;
    uint64_t seed;
} SeededDice;

SeededDice dice_seeded(uint64_t seed);

/* Gives the likelier side of every chance and the middle of every range. */
Dice dice_typical(void);

/* In one branch, rolls past this many get their typical result. */
enum { ENUMERATED_ROLLS_MAX = 96 };

/* Walks every branch of the rolls; faces that lead to the same result share a branch.
 *
 *     EnumeratedDice all = dice_enumerated();
 *     do { play a fresh copy with &all.dice; all.odds is its probability } while (dice_next(&all));
 */
typedef struct EnumeratedDice {
    Dice dice;
    double odds;
    int depth; /* rolls made so far in this branch */
    int fixed; /* how many of the first rolls take their face from `trail` */
    struct {
        int16_t face;
        int16_t next_face; /* where the next branch starts; 0 after the last */
    } trail[ENUMERATED_ROLLS_MAX];
} EnumeratedDice;

EnumeratedDice dice_enumerated(void);
/* Moves on to the next branch; false after the last. */
bool dice_next(EnumeratedDice *all);

/* Takes one branch at random. Over many seeds, the mean of `branches` is the number of branches
 * that EnumeratedDice would walk (Knuth's estimator). */
typedef struct ProbingDice {
    Dice dice;
    Random random;
    double branches; /* the product of the numbers of results of the rolls so far */
} ProbingDice;

ProbingDice dice_probing(uint64_t seed);
