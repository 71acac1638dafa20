#include "base/dice.h"

static int roll_seeded(Dice *dice, const Roll *roll) {
    uint64_t what = (uint64_t)roll->index << 8 | roll->purpose << 1 | (unsigned)roll->side;
    uint64_t seed = ((SeededDice *)dice)->seed;
    return hash_below(hash_mix(seed ^ roll->occasion, what), roll->faces);
}

SeededDice dice_seeded(uint64_t seed) {
    return (SeededDice){{roll_seeded}, hash_mix(0, seed)};
}

static int roll_typical(Dice *dice, const Roll *roll) {
    (void)dice;
    return (roll->faces - 1) / 2;
}

Dice dice_typical(void) {
    return (Dice){roll_typical};
}

/* The first face after `face` that gives a different result. */
static int branch_end(const Roll *roll, int face) {
    if (roll->below > 0) {
        return face < roll->below ? roll->below : roll->faces;
    }
    int end = face + 1;
    while (roll->purpose == ROLL_DAMAGE && end < roll->faces &&
           damage_at_face(roll->amount, end) == damage_at_face(roll->amount, face)) {
        end++;
    }
    return end;
}

static int roll_enumerated(Dice *dice, const Roll *roll) {
    EnumeratedDice *all = (EnumeratedDice *)dice;
    if (all->depth == ENUMERATED_ROLLS_MAX) {
        return roll_typical(dice, roll);
    }
    int at = all->depth++;
    int face = at < all->fixed ? all->trail[at].face : 0;
    int end = branch_end(roll, face);
    all->trail[at].face = (int16_t)face;
    all->trail[at].next_face = (int16_t)(end < roll->faces ? end : 0);
    all->odds *= (double)(end - face) / roll->faces;
    return face;
}

EnumeratedDice dice_enumerated(void) {
    return (EnumeratedDice){.dice = {roll_enumerated}, .odds = 1};
}

bool dice_next(EnumeratedDice *all) {
    int last = all->depth - 1;
    while (last >= 0 && all->trail[last].next_face == 0) {
        last--;
    }
    if (last < 0) {
        return false;
    }
    all->trail[last].face = all->trail[last].next_face;
    all->fixed = last + 1;
    all->depth = 0;
    all->odds = 1;
    return true;
}

static int roll_probing(Dice *dice, const Roll *roll) {
    ProbingDice *probe = (ProbingDice *)dice;
    int results = 0;
    int chosen = 0;
    for (int face = 0; face < roll->faces; face = branch_end(roll, face)) {
        /* Reservoir sampling: every result is equally likely, however few faces give it. */
        if (random_below(&probe->random, ++results) == 0) {
            chosen = face;
        }
    }
    probe->branches *= results;
    return chosen;
}

ProbingDice dice_probing(uint64_t seed) {
    return (ProbingDice){{roll_probing}, {seed}, 1};
}
