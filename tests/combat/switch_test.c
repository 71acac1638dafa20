#include "combat/ring.h"

#include "ai/duel_ai.h"
#include "support/look_alike.h"

TEST(switching_out_heals_a_third_of_full_hp) {
    start("regrowth, walker", "walker");
    lead(0)->hp = 10;
    play("1", "idle");
    ck_assert_int_eq(member(0, 0)->hp, 10 + 64);
}

TEST(healing_on_the_way_out_stops_at_full_hp) {
    start("regrowth, walker", "walker");
    lead(0)->hp = FULL - 5;
    play("1", "idle");
    ck_assert_int_eq(member(0, 0)->hp, FULL);
}

TEST(the_fallen_are_not_healed_on_the_way_out) {
    start("regrowth, walker", "walker");
    play("idle", "crush");
    ck_assert_int_eq(ring.duel.squads[0].lead, 1);
    ck_assert_int_eq(member(0, 0)->hp, 0);
}

TEST(a_pivot_and_a_drag_heal_as_a_chosen_switch_does) {
    start("regrowth, walker", "regrowth, walker");
    lead(0)->hp = 10;
    play("pivot", "idle");
    ck_assert_int_eq(member(0, 0)->hp, 74);
    play("drag", "idle");
    ck_assert_int_eq(member(1, 0)->hp, FULL);
    ck_assert_int_eq(ring.duel.squads[1].lead, 1);
}

static void go_out_and_back(void) {
    play("1", "idle");
    play("0", "idle");
}

TEST(a_switch_clears_ranks) {
    start("walker, walker", "walker");
    play("sharpen", "idle");
    ck_assert_int_eq(stance(0)->ranks[STAT_ATTACK], 4);
    go_out_and_back();
    ck_assert_int_eq(stance(0)->ranks[STAT_ATTACK], 0);
}

TEST(a_switch_clears_confusion) {
    start("walker, walker", "walker");
    play("idle", "daze");
    ck_assert_int_eq(stance(0)->confusion, 2);
    go_out_and_back();
    ck_assert_int_eq(stance(0)->confusion, 0);
}

TEST(a_switch_clears_the_toxic_count_but_keeps_the_status_and_hp) {
    start("walker, walker", "walker");
    lead(0)->status = STATUS_TOXIC;
    play("idle", "idle");
    play("idle", "idle");
    go_out_and_back();
    ck_assert_int_eq(lead(0)->status, STATUS_TOXIC);
    ck_assert_int_eq(stance(0)->toxic_count, 1);
    ck_assert_int_eq(lead(0)->hp, FULL - 12 - 24 - 12);
}

TEST(a_switch_clears_the_guard_streak) {
    start("walker, walker", "walker");
    play("brace", "idle");
    ck_assert_int_eq(stance(0)->guard_streak, 1);
    play("1", "idle");
    ck_assert_int_eq(stance(0)->guard_streak, 0);
}

TEST(a_switch_clears_the_move_lock) {
    start("hit zap band, walker", "walker");
    Choice other = {CHOICE_MOVE, 1};
    play("hit", "idle");
    ck_assert(!duel_allows(&ring.duel, 0, other));
    go_out_and_back();
    ck_assert(duel_allows(&ring.duel, 0, other));
}

TEST(a_switch_clears_changed_elements) {
    start("sprout mimicry, walker", "walker");
    play("flame", "idle");
    ck_assert_int_eq(stance(0)->elements[0], sample_id(SECTION_ELEMENTS, "fire"));
    ck_assert_int_eq(stance(0)->elements[1], NONE);
    go_out_and_back();
    ck_assert_int_eq(stance(0)->elements[0], sample_id(SECTION_ELEMENTS, "grass"));
    ck_assert_int_eq(stance(0)->elements[1], sample_id(SECTION_ELEMENTS, "ice"));
}

TEST(switched_out_and_dragged_back_in_one_round_it_returns_clean) {
    start("regrowth, walker", "walker");
    play("sharpen", "daze");
    lead(0)->hp = 10;
    play("1", "drag");
    ck_assert_int_eq(ring.duel.squads[0].lead, 0);
    ck_assert_int_eq(lead(0)->hp, 74);
    ck_assert_int_eq(stance(0)->ranks[STAT_ATTACK], 0);
    ck_assert_int_eq(stance(0)->confusion, 0);
}

TEST(the_only_standing_reserve_comes_in_unasked) {
    start("walker, walker, walker", "walker");
    member(0, 1)->hp = 0;
    play("idle", "crush");
    ck_assert_int_eq(duel_asked(&ring.duel), NONE);
    ck_assert_int_eq(ring.duel.squads[0].lead, 2);
}

TEST(with_two_reserves_the_owner_picks) {
    start("walker, walker, walker", "walker");
    play("pivot", "hit");
    ck_assert_int_eq(duel_asked(&ring.duel), 0);
    answer(2);
    ck_assert_int_eq(member(0, 2)->hp, FULL - HIT);
    ck_assert_int_eq(member(0, 0)->hp, FULL);
}

TEST(in_a_drag_the_dice_pick) {
    for (int face = 0; face < 2; face++) {
        start("walker", "walker, walker, walker");
        ring.dice.luck[ROLL_DRAG] = face;
        play("drag", "idle");
        ck_assert_int_eq(ring.duel.squads[1].lead, 1 + face);
    }
}

TEST(with_no_standing_reserve_a_pivot_or_drag_does_nothing) {
    start("walker, walker", "walker, walker");
    member(0, 1)->hp = member(1, 1)->hp = 0;
    play("pivot", "drag");
    ck_assert_int_eq(ring.duel.squads[0].lead, 0);
    play("drag", "hit");
    ck_assert_int_eq(ring.duel.squads[1].lead, 0);
    ck_assert_int_eq(lead(0)->hp, FULL - HIT);
}

TEST(a_lead_dragged_out_loses_its_action_and_the_newcomer_does_not_act) {
    start("walker", "walker, walker");
    play("drag", "hit");
    ck_assert_int_eq(lead(0)->hp, FULL);
}

TEST(a_lead_that_falls_before_it_acts_loses_its_action) {
    start("walker", "walker, walker");
    play("crush", "hit");
    ck_assert_int_eq(lead(0)->hp, FULL);
}

TEST(a_user_felled_by_thorns_does_not_pivot_but_is_replaced) {
    start("walker, walker", "thorns");
    lead(0)->hp = 1;
    play("pivot", "hit");
    ck_assert_ptr_null(find_event(&ring.events, EVENT_SWITCH, CAUSE_PIVOT, 0));
    ck_assert_int_eq(member(0, 1)->hp, FULL);
    ck_assert_int_eq(ring.duel.squads[0].lead, 1);
}

TEST(the_fallen_are_replaced_at_once_and_the_newcomers_greet_each_other) {
    start("walker, menace", "walker, menace scarf");
    play("reckless", "idle");
    ck_assert_int_eq(stance(0)->ranks[STAT_ATTACK], -1);
    ck_assert_int_eq(stance(1)->ranks[STAT_ATTACK], -1);
    ck_assert_int_lt(moment(EVENT_TRAIT, CAUSE_ABILITY, 1), moment(EVENT_TRAIT, CAUSE_ABILITY, 0));
}

TEST(after_a_pivot_that_knocks_out_or_a_double_knock_out_play_goes_on) {
    static const char *const squads[] = {"walker", "walker, walker", "walker, walker, walker"};
    for (int i = 0; i < 18; i++) {
        start(squads[i % 3], squads[i / 3 % 3]);
        play(i < 9 ? "last_word" : "reckless", "hit");
        while (duel_asked(&ring.duel) != NONE) {
            answer(2);
        }
        bool over = !squad_stands(&ring.duel.squads[0]) || !squad_stands(&ring.duel.squads[1]);
        ck_assert_int_eq(duel_is_over(&ring.duel), over);
        ck_assert(over || (lead(0)->hp > 0 && lead(1)->hp > 0));
    }
}

static void assert_only_the_standing_came_in(Squad shown[2]) {
    for (int i = 0; i < ring.events.count; i++) {
        const Event *event = &ring.events.items[i];
        if (event->kind == EVENT_SWITCH) {
            ck_assert_int_gt(shown[event->piece].members[event->lead.after].hp, 0);
        }
        event_apply_to_squad(event, &shown[event->piece]);
    }
    ck_assert(squads_look_alike(&shown[0], &ring.duel.squads[0]));
    ck_assert(squads_look_alike(&shown[1], &ring.duel.squads[1]));
    ring.events.count = 0;
}

TEST(nobody_fallen_ever_comes_in_on_either_side) {
    const char *squad = "pivot drag last_word singe thorns, drag reckless brace daze regrowth, "
                        "pivot crush flame leech mimicry band";
    const Rules *rules = sample_rules();
    Random random = {1};
    for (int game = 0; game < 200; game++) {
        start(squad, squad);
        Duel *duel = &ring.duel;
        duel->seed = random.state;
        Squad shown[2] = {duel->squads[0], duel->squads[1]};
        while (!duel_is_over(duel)) {
            if (duel_asked(duel) != NONE) {
                int slot = duel_ai_choose(AI_RANDOM, rules, duel, duel_asked(duel), &random).slot;
                duel_answer(duel, rules, slot, NULL, &ring.events);
            } else {
                Choice choices[2] = {duel_ai_choose(AI_RANDOM, rules, duel, 0, &random),
                                     duel_ai_choose(AI_RANDOM, rules, duel, 1, &random)};
                duel_play_round(duel, rules, choices, NULL, &ring.events);
            }
            assert_only_the_standing_came_in(shown);
        }
    }
}
