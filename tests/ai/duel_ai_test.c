#include "combat/sample.h"
#include "support/test.h"

#include "ai/duel_ai.h"

static Duel start(const char *side0, const char *side1) {
    Loadout loadouts[2][SQUAD_SIZE];
    int counts[2] = {sample_loadouts(side0, loadouts[0]), sample_loadouts(side1, loadouts[1])};
    Squad squads[2] = {squad_from_loadouts(sample_rules(), loadouts[0], counts[0]),
                       squad_from_loadouts(sample_rules(), loadouts[1], counts[1])};
    Duel duel;
    duel_start(&duel, sample_rules(), squads, 1, NULL, NULL);
    return duel;
}

TEST(in_a_duel_greedy_stays_in_and_the_tactician_switches_out_of_a_bad_match) {
    Duel duel = start("sprout tap hit, ember hit", "ember");
    Choice greedy = duel_ai_choose(AI_GREEDY, sample_rules(), &duel, 0, NULL);
    ck_assert(greedy.kind == CHOICE_MOVE && greedy.slot == 1);
    duel.squads[0].members[0].hp = 100;
    duel.squads[1].members[0].stats[STAT_SPEED] = 200;
    ck_assert_int_eq(duel_ai_choose(AI_TACTICIAN, sample_rules(), &duel, 0, NULL).kind,
                     CHOICE_SWITCH);
}

TEST(greedy_replaces_in_slot_order_and_the_tactician_with_the_better_answer) {
    Duel duel = start("walker, sprout tap, ember hit", "ember scarf");
    duel.squads[0].members[0].hp = 1;
    duel_play_round(&duel, sample_rules(), (Choice[]){{CHOICE_MOVE, 0}, {CHOICE_MOVE, 0}}, NULL,
                    NULL);
    ck_assert_int_eq(duel_ai_choose(AI_GREEDY, sample_rules(), &duel, duel_asked(&duel), NULL).slot,
                     1);
    ck_assert_int_eq(
        duel_ai_choose(AI_TACTICIAN, sample_rules(), &duel, duel_asked(&duel), NULL).slot, 2);
}

TEST(another_duel_seed_does_not_change_the_tacticians_choice) {
    Duel duel = start("wild hit singe, ember", "wild, sprout");
    duel.squads[1].members[0].hp = 45;
    Choice first = duel_ai_choose(AI_TACTICIAN, sample_rules(), &duel, 0, NULL);
    for (duel.seed = 2; duel.seed < 12; duel.seed++) {
        Choice again = duel_ai_choose(AI_TACTICIAN, sample_rules(), &duel, 0, NULL);
        ck_assert(again.kind == first.kind && again.slot == first.slot);
    }
}

TEST(a_drawn_squad_has_three_different_fighters_and_any_may_lead) {
    Random random = {1};
    unsigned leaders = 0;
    for (int i = 0; i < 100; i++) {
        Loadout drawn[SQUAD_SIZE];
        ck_assert_int_eq(loadouts_draw(sample_rules(), DUEL_LEVEL, &random, drawn), SQUAD_SIZE);
        ck_assert(drawn[0].fighter != drawn[1].fighter && drawn[1].fighter != drawn[2].fighter &&
                  drawn[0].fighter != drawn[2].fighter);
        leaders |= 1U << drawn[0].fighter;
    }
    ck_assert_int_eq(leaders, 31);
}

TEST(the_strategist_takes_a_sure_win_and_mixes_choices_that_are_as_good) {
    Duel winning = start("walker tap hit", "walker hit");
    winning.squads[0].members[0].hp = winning.squads[1].members[0].hp = 15;
    winning.squads[0].members[0].stats[STAT_SPEED] = 200;
    Duel even = start("ember hit slam", "ember hit slam");
    unsigned chosen = 0;
    Random random = {1};
    for (int i = 0; i < 12; i++) {
        ck_assert_int_eq(duel_ai_choose(AI_STRATEGIST, sample_rules(), &winning, 0, &random).slot,
                         1);
        chosen |= 1U << duel_ai_choose(AI_STRATEGIST, sample_rules(), &even, 0, &random).slot;
    }
    ck_assert_uint_eq(chosen, 3);
}
