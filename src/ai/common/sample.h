/* The AI's own dice: a few fixed samples that between them cover each roll's range evenly. */
#pragma once

#include "base/dice.h"

typedef struct SampleDice {
    Dice dice;
    int index;
    int count;
} SampleDice;

/* With a `count` of 1 they are dice_typical. */
SampleDice dice_sample(int index, int count);
