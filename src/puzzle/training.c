#include "puzzle/training.h"

#include "puzzle/rune_lock.h"

enum {
    ROUNDS_PER_LETTER = 2,
    FIRST_GUESSES = 14,
    FEWEST_GUESSES = 5,
    LOCK_POINTS = 100,
    SPARE_GUESS_POINTS = 20,

    FIRST_GATE_WIDTH = 10,
    FIRST_GATE_SPEED = 8,
    ROUNDS_PER_CELL = 2,
    SPEED_PER_ROUND = 2,
    HIT_POINTS = 20,
    FULL_VOLLEY_POINTS = 40,
};

int training_word_length(int round) {
    return min_int(WORD_LENGTH_MIN + (round - 1) / ROUNDS_PER_LETTER, WORD_LENGTH_MAX);
}

int training_guesses(int round) {
    return max_int(FIRST_GUESSES - round / 2, FEWEST_GUESSES);
}

int training_lock_points(int round, int guesses_left) {
    return round * (LOCK_POINTS + guesses_left * SPARE_GUESS_POINTS);
}

BallistaSetup training_gate(int round) {
    int width = max_int(FIRST_GATE_WIDTH - round / ROUNDS_PER_CELL, GATE_WIDTH_MIN);
    int speed = min_int(FIRST_GATE_SPEED + (round - 1) * SPEED_PER_ROUND, GATE_SPEED_MAX);
    return (BallistaSetup){(uint8_t)width, (uint8_t)speed};
}

int training_volley_points(int round, int hits) {
    return round * (hits * HIT_POINTS + (hits == VOLLEY_BOLTS ? FULL_VOLLEY_POINTS : 0));
}

int score_table_add(ScoreTable *table, Run run) {
    int place = 0;
    while (place < table->count && table->runs[place].score >= run.score) {
        place++;
    }
    if (run.score <= 0 || place == HIGH_SCORES_KEPT) {
        return NONE;
    }
    table->count = min_int(table->count + 1, HIGH_SCORES_KEPT);
    for (int i = table->count - 1; i > place; i--) {
        table->runs[i] = table->runs[i - 1];
    }
    table->runs[place] = run;
    return place;
}
