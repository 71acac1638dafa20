/* Every random decision of the rules goes through Dice and names its purpose, so that one engine
 * can be played (seeded), tested (scripted) and forecast (enumerated).
 *
 * Each kind of dice is a struct that starts with a Dice. */
#pragma once

#include "base/common.h"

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
    uint64_t occasion; /* the round, the actor and the target */
    RollPurpose purpose;
    int side;   /* who rolls */
    int index;  /* tells apart rolls that are otherwise alike */
    int faces;  /* all equally likely */
    int below;  /* for a chance: it comes true on a face below this; otherwise 0 */
    int amount; /* for ROLL_DAMAGE: what the face scales */
} Roll;

typedef struct Dice {
    /* Returns a face, from 0 to roll->faces - 1. */
    int (*roll)(struct Dice *dice, const Roll *roll);
} Dice;

static inline int damage_at_face(int amount, int face) {
    return (int)((int64_t)amount * (DAMAGE_ROLL_LEAST + face) / 100);
}

/* Hashes each roll from the seed and what the roll is for. It keeps no count, so neither undo nor
 * another order of attacks rolls again. */
typedef struct SeededDice {
    Dice dice;
    uint64_t seed;
} SeededDice;

SeededDice dice_seeded(uint64_t seed);

/* Gives the likelier side of every chance and the middle of every range. */
Dice dice_typical(void);

/* Any further rolls of one branch are typical. */
enum { ENUMERATED_ROLLS_MAX = 96 };

/* Walks every branch of the rolls; faces that lead to the same result share a branch.
 *
 *     EnumeratedDice all = dice_enumerated();
 *     do { play a fresh copy with &all.dice; it has the odds all.odds } while (dice_next(&all)); */
typedef struct EnumeratedDice {
    Dice dice;
    double odds;
    int depth;
    int known;
    struct {
        int16_t face;
        int16_t next_face; /* where the next branch starts; 0 after the last */
    } trail[ENUMERATED_ROLLS_MAX];
} EnumeratedDice;

EnumeratedDice dice_enumerated(void);
bool dice_next(EnumeratedDice *all);
