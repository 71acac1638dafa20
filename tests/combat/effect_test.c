#include "combat/ring.h"

TEST(confusion_counts_down_first_and_does_nothing_as_it_ends) {
    start("walker", "walker");
    stance(0)->confusion = 1;
    ring.dice.luck[ROLL_SELF_HIT] = true;
    play("hit", "idle");
    ck_assert_int_eq(lead(0)->hp, FULL);
    ck_assert_int_eq(lead(1)->hp, FULL - HIT);
}

TEST(confusion_lasts_two_to_five_and_is_not_renewed) {
    start("walker", "walker");
    ring.dice.luck[ROLL_CONFUSION] = 3;
    play("idle", "daze");
    ck_assert_int_eq(stance(0)->confusion, 5);
    ck_assert_int_eq(ring.dice.last[ROLL_CONFUSION].faces, 4);
    play("idle", "daze");
    ck_assert_int_eq(stance(0)->confusion, 4);
}

TEST(paralysis_stops_one_move_in_four_after_confusion_and_before_the_lock) {
    start("band", "walker");
    lead(0)->status = STATUS_PARALYSIS;
    stance(0)->confusion = 3;
    ring.dice.luck[ROLL_PARALYSIS] = true;
    play("hit", "idle");
    ck_assert_int_eq(lead(1)->hp, FULL);
    ck_assert_int_eq(stance(0)->confusion, 2);
    ck_assert_int_eq(stance(0)->locked_slot, NONE);
    ck_assert_int_eq(ring.dice.last[ROLL_PARALYSIS].faces, 4);
}

TEST(a_missed_move_still_changes_its_users_element) {
    start("mimicry", "walker");
    ring.dice.luck[ROLL_HIT] = false;
    play("wild", "hit");
    ck_assert_int_eq(lead(1)->hp, FULL);
    ck_assert_int_eq(lead(0)->hp, FULL - HIT);
    ck_assert_int_eq(stance(0)->elements[0], sample_id(SECTION_ELEMENTS, "blunt"));
}

TEST(a_status_needs_a_member_with_none_and_no_immune_element) {
    start("walker", "ember mimicry");
    play("scorch", "idle");
    ck_assert_int_eq(lead(1)->status, STATUS_NONE);
    play("scorch", "idle");
    ck_assert_int_eq(lead(1)->status, STATUS_BURN);
    play("numb", "idle");
    ck_assert_int_eq(lead(1)->status, STATUS_BURN);
}

TEST(an_effect_with_a_chance_asks_the_dice) {
    start("walker", "walker");
    play("singe", "idle");
    ck_assert_int_eq(lead(1)->status, STATUS_NONE);
    ck_assert_int_eq(ring.dice.last[ROLL_EFFECT].below, 30);
    ring.dice.luck[ROLL_EFFECT] = true;
    play("singe", "idle");
    ck_assert_int_eq(lead(1)->status, STATUS_BURN);
}

TEST(a_cure_on_the_way_out_removes_the_status) {
    start("cleanse, walker", "walker");
    lead(0)->status = STATUS_POISON;
    play("1", "idle");
    ck_assert_int_eq(member(0, 0)->status, STATUS_NONE);
}

TEST(drain_rounds_half_up_from_the_damage_dealt) {
    start("walker", "walker, walker");
    lead(0)->hp = 10;
    play("leech", "idle");
    ck_assert_int_eq(lead(1)->hp, FULL - 25);
    ck_assert_int_eq(lead(0)->hp, 10 + 13);
    lead(1)->hp = 3;
    play("leech", "idle");
    ck_assert_int_eq(lead(0)->hp, 23 + 2);
}

TEST(recoil_is_at_least_one) {
    start("walker", "walker");
    play("nip", "idle");
    ck_assert_int_eq(lead(0)->hp, FULL - 1);
}

TEST(drain_comes_before_thorns_and_thorns_before_recoil) {
    start("walker", "thorns, walker");
    lead(0)->hp = 20;
    play("leech", "idle");
    ck_assert_int_eq(lead(0)->hp, 20 + 13 - 24);
    lead(0)->hp = FULL;
    play("reckless", "idle");
    ck_assert_int_lt(moment(EVENT_HP, CAUSE_EFFECT, 0), moment(EVENT_HP, CAUSE_RECOIL, 0));
}

TEST(touched_hooks_fire_ability_first_even_from_the_fallen_and_only_by_contact) {
    start("walker", "thorns helm, walker");
    play("zap", "idle");
    ck_assert_int_eq(lead(0)->hp, FULL);
    play("crush", "idle");
    ck_assert_int_eq(lead(0)->hp, FULL - 24 - 32);
    ck_assert_int_lt(moment(EVENT_TRAIT, CAUSE_ABILITY, 1), moment(EVENT_TRAIT, CAUSE_ITEM, 1));
}

TEST(endure_works_from_full_hp_alone_and_lessens_the_damage_dealt) {
    start("walker", "steadfast");
    play("reckless", "idle");
    ck_assert_int_eq(lead(1)->hp, 1);
    ck_assert_int_eq(lead(0)->hp, 1);
    play("tap", "idle");
    ck_assert_int_eq(lead(1)->hp, 0);
}

TEST(an_effect_does_nothing_to_the_fallen) {
    start("walker", "rations, walker");
    ring.dice.luck[ROLL_EFFECT] = true;
    lead(1)->hp = 1;
    play("singe", "idle");
    ck_assert_int_eq(member(1, 0)->status, STATUS_NONE);
    ck_assert_int_eq(member(1, 0)->hp, 0);
}

TEST(a_trait_that_comes_to_nothing_is_not_announced) {
    start("rations", "walker");
    play("idle", "idle");
    ck_assert_ptr_null(find_event(&ring.events, EVENT_TRAIT, CAUSE_NONE, 0));
}

TEST(in_a_duel_help_for_a_neighbour_goes_to_the_user) {
    start("walker", "walker");
    lead(0)->hp = lead(1)->hp = 10;
    play("aid", "idle");
    ck_assert_int_eq(lead(0)->hp, 10 + 48);
    ck_assert_int_eq(lead(1)->hp, 10);
}
