#include "board/field.h"

static void stand_apart(const char *player) {
    draw("......../........");
    place(TEAM_PLAYER, 0, 0, player);
    place(TEAM_ENEMY, 3, 0, "walker");
    place(TEAM_ENEMY, 2, 1, "walker");
    begin();
}

TEST(a_squad_walks_once_and_then_acts_once) {
    stand_apart("walker");
    ck_assert_ptr_nonnull(refusal(command_walk(1, tile_at(4, 0))));
    walk(0, 2, 0);
    ck_assert_contains(refusal(command_walk(0, tile_at(1, 0))), "moved");
    use(0, "hit", 1);
    ck_assert_contains(refusal(move_command(0, "hit", 1)), "acted");
    end_round();
    ck_assert_int_eq(field.battle.round, 2);
    walk(0, 1, 0);
}

TEST(the_first_switch_before_walking_is_free_and_any_other_is_the_action) {
    stand_apart("walker, flier");
    order(command_switch(0, 1));
    ck_assert(piece_is_ready(&field.battle, piece(0)));
    order(command_switch(0, 0));
    ck_assert(!piece_is_ready(&field.battle, piece(0)));
    end_round();
    walk(0, 1, 0);
    order(command_switch(0, 1));
    ck_assert(!piece_is_ready(&field.battle, piece(0)));
}

TEST(a_guard_blocks_the_first_blow_only) {
    stand_apart("idle");
    walk(0, 2, 0);
    guard(0);
    end_turn();
    use(1, "hit", 0);
    ck_assert_int_eq(lead(0)->hp, FULL);
    use(2, "hit", 0);
    ck_assert_int_eq(lead(0)->hp, FULL - HIT);
}

TEST(a_guard_lapses_at_the_next_turn_and_a_turn_without_one_clears_the_streak) {
    stand_apart("walker");
    ck_assert_contains(refusal(move_command(0, "brace", 0)), "duels");
    guard(0);
    end_round();
    ck_assert(!piece(0)->squad.stance.guarding);
    guard(0);
    ck_assert_int_eq(field.dice.last[ROLL_GUARD].faces, 3);
    end_round();
    ck_assert_int_eq(piece(0)->squad.stance.guard_streak, 2);
    end_round();
    ck_assert_int_eq(piece(0)->squad.stance.guard_streak, 0);
}

TEST(poison_runs_once_at_the_end_of_its_own_sides_turn) {
    stand_apart("walker");
    lead(0)->status = STATUS_POISON;
    walk(0, 2, 0);
    use(0, "daze", 1);
    int hp = lead(0)->hp;
    ck_assert_int_eq(hp, FULL - HIT);
    end_turn();
    ck_assert_int_eq(lead(0)->hp, hp - FULL / 8);
    end_turn();
    ck_assert_int_eq(lead(0)->hp, hp - FULL / 8);
}

TEST(a_lead_that_falls_in_the_upkeep_is_replaced_before_the_turn_passes) {
    stand_apart("walker, walker, walker");
    field.battle.policies[TEAM_PLAYER] = POLICY_ASK;
    lead(0)->status = STATUS_BURN;
    lead(0)->hp = 1;
    end_turn();
    ck_assert_int_eq(field.battle.turn, TEAM_PLAYER);
    order((Command){.kind = COMMAND_REPLACE, .slot = 2});
    ck_assert_int_eq(field.battle.turn, TEAM_ENEMY);
}

TEST(switching_out_heals_only_a_member_that_has_fought) {
    stand_apart("regrowth, walker");
    lead(0)->hp = 50;
    order(command_switch(0, 1));
    order(command_switch(0, 0));
    ck_assert_int_eq(lead(0)->hp, 50);
    end_round();
    walk(0, 2, 0);
    use(0, "hit", 1);
    end_round();
    order(command_switch(0, 1));
    ck_assert_int_eq(piece(0)->squad.members[0].hp, 50 - HIT + 64);
}

TEST(ranks_step_toward_zero_after_a_turn_with_no_clash) {
    stand_apart("walker");
    use(0, "sharpen", 0);
    end_round();
    ck_assert_int_eq(piece(0)->squad.stance.ranks[STAT_ATTACK], 3);
    walk(0, 2, 0);
    use(0, "tap", 1);
    end_round();
    ck_assert_int_eq(piece(0)->squad.stance.ranks[STAT_ATTACK], 3);
}

TEST(outside_a_clash_a_hook_finds_only_an_adjacent_foe) {
    stand_apart("walker, menace, menace");
    order(command_switch(0, 1));
    walk(0, 1, 1);
    ck_assert_int_eq(piece(2)->squad.stance.ranks[STAT_ATTACK], 0);
    order(command_switch(0, 2));
    ck_assert_int_eq(piece(2)->squad.stance.ranks[STAT_ATTACK], -1);
}

TEST(a_holding_squad_wakes_when_a_foe_enters_its_danger_zone) {
    draw(".........");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 8, 0, "walker")->posture = POSTURE_HOLD;
    begin();
    walk(0, 3, 0);
    end_round();
    ck_assert_int_eq(piece(1)->posture, POSTURE_HOLD);
    walk(0, 4, 0);
    end_turn();
    ck_assert_int_eq(piece(1)->posture, POSTURE_CHARGE);
}

TEST(difficulty_shifts_the_enemys_levels_alone) {
    stand_apart("walker");
    field.setup.difficulty = DIFFICULTY_HARD;
    begin();
    ck_assert_int_eq(lead(0)->level, SAMPLE_LEVEL);
    ck_assert_int_eq(lead(1)->level, SAMPLE_LEVEL + 2);
}
