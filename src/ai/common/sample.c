#include "ai/common/sample.h"

static int roll_sample(Dice *dice, const Roll *roll) {
    const SampleDice *sample = (const SampleDice *)dice;
    /* Each roll orders the samples from low to high differently, so that none is always lucky. */
    int index = roll->side ? sample->count - 1 - sample->index : sample->index;
    int stratum = (index + (int)roll->purpose + roll->side * (int)roll->purpose) % sample->count;
    return (2 * stratum + 1) * roll->faces / (2 * sample->count);
}

SampleDice dice_sample(int index, int count) {
    return (SampleDice){{roll_sample}, index, count};
}
