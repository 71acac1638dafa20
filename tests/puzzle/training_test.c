#include "puzzle/training.h"

#include "puzzle/rune_lock.h"
#include "support/test.h"

TEST(each_round_of_training_is_harder_until_the_limits_and_always_valid) {
    for (int round = 2; round < 300; round++) {
        int longer = training_word_length(round) - training_word_length(round - 1);
        int fewer = training_guesses(round - 1) - training_guesses(round);
        int narrower = training_gate(round - 1).gate_width - training_gate(round).gate_width;
        int faster = training_gate(round).gate_speed - training_gate(round - 1).gate_speed;
        ck_assert(longer >= 0 && fewer >= 0 && narrower >= 0 && faster >= 0);
        ck_assert(round > 10 || (longer + fewer > 0 && faster > 0));
        ck_assert(ballista_setup_is_valid(training_gate(round)));
        ck_assert(training_word_length(round) <= WORD_LENGTH_MAX && training_guesses(round) > 0);
    }
    ck_assert_int_le(training_guesses(1), LOCK_GUESSES_KEPT);
}

TEST(spare_guesses_and_full_volleys_score_more) {
    ck_assert_int_eq(training_lock_points(1, 0), 100);
    ck_assert_int_eq(training_lock_points(3, 5), 600);
    ck_assert_int_eq(training_volley_points(2, 2), 80);
    ck_assert_int_eq(training_volley_points(2, 3), 200);
}

TEST(the_table_keeps_the_five_best_and_a_tie_ranks_below) {
    ScoreTable table = {0};
    ck_assert_int_eq(score_table_add(&table, (Run){1, 0}), NONE);
    for (int i = 1; i <= 6; i++) {
        ck_assert_int_eq(score_table_add(&table, (Run){i, i * 10}), 0);
    }
    ck_assert_int_eq(score_table_add(&table, (Run){9, 20}), NONE);
    ck_assert_int_eq(score_table_add(&table, (Run){9, 50}), 2);
    ck_assert_int_eq(table.count, HIGH_SCORES_KEPT);
    ck_assert_int_eq(table.runs[1].round, 5);
    ck_assert_int_eq(table.runs[4].score, 30);
}
