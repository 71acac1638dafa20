#include "support/test.h"

#include "base/dice.h"

TEST(enumerated_dice_visit_each_result_once_with_its_odds) {
    double odds_of[4][2] = {0};
    int branches = 0;
    EnumeratedDice all = dice_enumerated();
    do {
        Roll damage = {.purpose = ROLL_DAMAGE, .faces = DAMAGE_ROLL_FACES, .amount = 20};
        int dealt = damage_at_face(20, all.dice.roll(&all.dice, &damage));
        bool lucky = all.dice.roll(&all.dice, &(Roll){.faces = 100, .below = 30}) < 30;
        odds_of[dealt - 17][lucky] += all.odds;
        branches++;
    } while (dice_next(&all));
    ck_assert_int_eq(branches, 8);
    ck_assert_double_eq_tol(odds_of[0][1], 5.0 / 16 * 0.3, 1e-12);
    ck_assert_double_eq_tol(odds_of[3][0], 1.0 / 16 * 0.7, 1e-12);
}

TEST(seeded_dice_are_even_and_depend_on_the_roll_alone) {
    int seen[4] = {0};
    SeededDice dice = dice_seeded(7);
    for (uint64_t occasion = 0; occasion < 4000; occasion++) {
        Roll roll = {.occasion = occasion, .faces = 4};
        int face = dice.dice.roll(&dice.dice, &roll);
        seen[face]++;
        ck_assert(face == dice.dice.roll(&dice.dice, &roll));
    }
    for (int face = 0; face < 4; face++) {
        ck_assert(in_range(seen[face], 900, 1100));
    }
}

TEST(probing_dice_predict_the_branches_of_an_uneven_tree) {
    double mean = 0;
    for (int seed = 0; seed < 1000; seed++) {
        ProbingDice probe = dice_probing(seed);
        if (probe.dice.roll(&probe.dice, &(Roll){.faces = 100, .below = 1}) < 1) {
            Roll damage = {.purpose = ROLL_DAMAGE, .faces = DAMAGE_ROLL_FACES, .amount = 20};
            probe.dice.roll(&probe.dice, &damage);
        }
        mean += probe.branches / 1000;
    }
    ck_assert_double_eq_tol(mean, 4 + 1, 0.3);
}
