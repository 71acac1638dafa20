#include "combat/ring.h"

static int first_mover(void) {
    return moment(EVENT_MOVE, CAUSE_NONE, 1) < moment(EVENT_MOVE, CAUSE_NONE, 0);
}

TEST(at_the_start_the_faster_lead_fires_first) {
    start("menace", "menace scarf");
    ck_assert_int_lt(moment(EVENT_TRAIT, CAUSE_ABILITY, 1), moment(EVENT_TRAIT, CAUSE_ABILITY, 0));
}

TEST(a_switch_goes_before_any_move) {
    start("quick scarf", "walker, walker");
    play("quick", "1");
    ck_assert_int_eq(member(1, 0)->hp, FULL);
    ck_assert_int_eq(member(1, 1)->hp, FULL - HIT);
}

TEST(of_two_switches_the_faster_goes_first) {
    start("walker, menace", "scarf, menace");
    play("1", "1");
    ck_assert_int_eq(stance(0)->ranks[STAT_ATTACK], 0);
    ck_assert_int_eq(stance(1)->ranks[STAT_ATTACK], -1);
}

TEST(priority_beats_speed_and_speed_decides_among_equals) {
    start("walker", "scarf");
    play("quick", "hit");
    ck_assert_int_eq(first_mover(), 0);
    play("hit", "hit");
    ck_assert_int_eq(first_mover(), 1);
}

TEST(a_tie_of_speed_is_a_coin_toss) {
    start("walker", "walker");
    ring.dice.luck[ROLL_ORDER] = 1;
    play("hit", "hit");
    ck_assert_int_eq(first_mover(), 1);
    ck_assert_int_eq(ring.dice.last[ROLL_ORDER].faces, 2);
}

TEST(round_end_hooks_come_before_poison_and_poison_before_burn) {
    start("scarf", "rations");
    lead(0)->status = STATUS_BURN;
    lead(1)->status = STATUS_POISON;
    lead(1)->hp = 100;
    play("idle", "idle");
    ck_assert_int_lt(moment(EVENT_HP, CAUSE_EFFECT, 1), moment(EVENT_HP, CAUSE_POISON, 1));
    ck_assert_int_lt(moment(EVENT_HP, CAUSE_POISON, 1), moment(EVENT_HP, CAUSE_BURN, 0));
    ck_assert_int_eq(lead(0)->hp, FULL - 12);
    ck_assert_int_eq(lead(1)->hp, 100 + 12 - 24);
}

TEST(round_end_hooks_fire_faster_first) {
    start("rations", "rations");
    lead(0)->hp = lead(1)->hp = 1;
    lead(1)->stats[STAT_SPEED]++;
    play("idle", "idle");
    ck_assert_int_lt(moment(EVENT_HP, CAUSE_EFFECT, 1), moment(EVENT_HP, CAUSE_EFFECT, 0));
}

TEST(poison_or_burn_takes_the_faster_first_and_that_ends_the_duel) {
    for (Status status = STATUS_BURN; status <= STATUS_TOXIC; status++) {
        start("walker", "scarf");
        lead(0)->hp = lead(1)->hp = 1;
        lead(0)->status = lead(1)->status = status;
        play("idle", "idle");
        ck_assert_int_eq(duel_winner(&ring.duel), 0);
        ck_assert_int_eq(lead(0)->hp, 1);
    }
}

TEST(toxic_rounds_the_sixteenth_down_first_and_counts_to_fifteen) {
    start("walker", "walker");
    lead(0)->status = STATUS_TOXIC;
    lead(0)->hp = lead(0)->stats[STAT_HP] = 1007;
    stance(0)->toxic_count = 14;
    play("idle", "idle");
    ck_assert_int_eq(lead(0)->hp, 1007 - 15 * 62);
    lead(0)->hp = 1007;
    play("idle", "idle");
    ck_assert_int_eq(lead(0)->hp, 1007 - 15 * 62);
}

TEST(a_share_of_full_hp_is_at_least_one) {
    start("walker", "walker");
    lead(0)->hp = lead(0)->stats[STAT_HP] = 7;
    lead(0)->status = STATUS_BURN;
    play("idle", "idle");
    ck_assert_int_eq(lead(0)->hp, 6);
}

TEST(a_guard_blocks_all_but_a_piercing_move) {
    start("walker", "walker");
    play("brace", "hit");
    ck_assert_int_eq(lead(0)->hp, FULL);
    play("brace", "drill");
    ck_assert_int_eq(lead(0)->hp, FULL - HIT);
}

TEST(a_guard_fails_when_its_user_acts_last) {
    start("walker", "walker, walker");
    play("brace", "1");
    ck_assert_int_eq(stance(0)->guard_streak, 0);
    ck_assert_ptr_nonnull(find_event(&ring.events, EVENT_FAILED, CAUSE_GUARD_BROKE, 0));
}

TEST(a_guard_holds_one_time_in_three_to_the_streak_which_stops_at_six) {
    static const int one_in[] = {3, 9, 27, 81, 243, 729, 729};
    start("walker", "walker");
    play("brace", "idle");
    for (int i = 0; i < COUNT_OF(one_in); i++) {
        play("brace", "idle");
        ck_assert_int_eq(ring.dice.last[ROLL_GUARD].faces, one_in[i]);
        ck_assert_int_eq(ring.dice.last[ROLL_GUARD].below, 1);
    }
    ck_assert_int_eq(stance(0)->guard_streak, 6);
}

TEST(a_round_without_a_guard_or_with_a_failed_one_ends_the_streak) {
    start("walker", "walker");
    play("brace", "idle");
    play("idle", "idle");
    ck_assert_int_eq(stance(0)->guard_streak, 0);
    play("brace", "idle");
    ring.dice.luck[ROLL_GUARD] = false;
    play("brace", "hit");
    ck_assert_int_eq(stance(0)->guard_streak, 0);
    ck_assert_int_eq(lead(0)->hp, FULL - HIT);
}

TEST(if_one_move_empties_both_squads_its_user_wins) {
    start("walker", "walker");
    play("idle", "reckless");
    ck_assert_int_eq(lead(1)->hp, 0);
    ck_assert_int_eq(duel_winner(&ring.duel), 1);
}

TEST(the_duel_ends_before_the_pivot_and_the_upkeep) {
    start("rations, walker", "walker");
    lead(0)->hp = 5;
    play("last_word", "idle");
    ck_assert_int_eq(ring.duel.squads[0].lead, 0);
    ck_assert_int_eq(lead(0)->hp, 5);
}

TEST(a_confusion_hit_can_end_the_duel) {
    start("walker", "walker");
    lead(0)->hp = 1;
    stance(0)->confusion = 3;
    ring.dice.luck[ROLL_SELF_HIT] = true;
    play("hit", "reckless");
    ck_assert_int_eq(duel_winner(&ring.duel), 1);
    ck_assert_int_eq(lead(1)->hp, FULL);
}

TEST(a_move_at_a_fallen_lead_fails_after_locking_but_before_changing_element) {
    start("walker, walker", "mimicry band");
    lead(0)->hp = 1;
    play("nip", "flame");
    ck_assert_ptr_nonnull(find_event(&ring.events, EVENT_FAILED, CAUSE_NO_TARGET, 1));
    ck_assert_int_ne(stance(1)->locked_slot, NONE);
    ck_assert_int_eq(stance(1)->elements[0], sample_id(SECTION_ELEMENTS, "plain"));
}
