#include "board/field.h"

static Fixture *lay(FixtureKind kind) {
    draw("......");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 5, 0, "walker");
    return place_fixture(kind, 1, 0);
}

static Command guess(Word word) {
    return (Command){.kind = COMMAND_GUESS, .guess.word = word};
}

TEST(an_action_buys_three_guesses_and_a_bad_one_costs_nothing) {
    lay(FIXTURE_CHEST);
    begin();
    ck_assert_ptr_nonnull(refusal(guess((Word){"toot"})));
    ck_assert_ptr_nonnull(refusal(guess((Word){"rules"})));
    for (int i = 0; i < 3; i++) {
        order(guess((Word){"ruin"}));
    }
    const Event *answer = find_event(&field.events, EVENT_GUESS, CAUSE_NONE, 0);
    ck_assert_int_eq(answer->guess.bulls, 2);
    ck_assert_int_eq(answer->guess.cows, 1);
    ck_assert_contains(refusal(guess((Word){"rune"})), "acted");
}

TEST(an_opened_chest_gives_its_loot) {
    Fixture *chest = lay(FIXTURE_CHEST);
    chest->gold = 120;
    chest->item = sample_id(SECTION_ITEMS, "boots");
    begin();
    ck_assert_int_eq(battle_loot(&field.scenario, &field.battle).gold, 0);
    order(guess((Word){"rune"}));
    Loot loot = battle_loot(&field.scenario, &field.battle);
    ck_assert_int_eq(loot.gold, 120);
    ck_assert_int_eq(loot.item_count, 1);
    ck_assert_int_eq(loot.items[0], chest->item);
}

TEST(a_gate_blocks_the_way_until_it_is_broken) {
    lay(FIXTURE_GATE);
    begin();
    for (int blow = 0; blow < 2; blow++) {
        ck_assert_ptr_nonnull(refusal(command_walk(0, tile_at(2, 0))));
        order((Command){.kind = COMMAND_BATTER});
        end_round();
    }
    walk(0, 2, 0);
}

TEST(each_bolt_that_scores_hits_the_target_and_a_guard_stops_one) {
    lay(FIXTURE_BALLISTA);
    begin();
    ck_assert_contains(refusal(command_auto_volley(&field.scenario, &field.battle, 0, 1)),
                       "stand on");
    walk(0, 1, 0);
    order(command_auto_volley(&field.scenario, &field.battle, 0, 1));
    ck_assert_int_eq(lead(1)->hp, FULL - 3 * 20);
    end_turn();
    guard(1);
    end_turn();
    order(command_auto_volley(&field.scenario, &field.battle, 0, 1));
    ck_assert_int_eq(lead(1)->hp, FULL - 5 * 20);
}
