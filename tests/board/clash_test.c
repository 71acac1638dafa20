#include "board/field.h"

static void face_off(const char *rows, const char *player, const char *enemy) {
    draw(rows);
    place(TEAM_PLAYER, 1, 0, player);
    place(TEAM_ENEMY, 2, 0, enemy);
    place(TEAM_PLAYER, 2, 1, "walker");
    begin();
}

static const char open_ground[] = "....../......";

static bool defender_went_first(void) {
    return find_event(&field.events, EVENT_MOVE, CAUSE_NONE, 1) <
           find_event(&field.events, EVENT_MOVE, CAUSE_NONE, 0);
}

TEST(the_defender_reacts_once_between_its_turns) {
    face_off(open_ground, "walker", "walker");
    use(0, "hit", 1);
    use(2, "hit", 1);
    ck_assert_int_eq(lead(0)->hp, FULL - HIT);
    ck_assert_int_eq(lead(2)->hp, FULL);
    end_round();
    use(2, "hit", 1);
    ck_assert_int_eq(lead(2)->hp, FULL - HIT);
}

TEST(a_move_needs_its_target_in_range_and_a_reaction_must_reach_back) {
    face_off(open_ground, "walker", "walker");
    ck_assert_contains(refusal(move_command(0, "arrow", 1)), "range");
    ck_assert_contains(refusal(move_command(0, "hit", 2)), "foe");
    walk(0, 0, 0);
    use(0, "arrow", 1);
    ck_assert_int_eq(lead(0)->hp, FULL);
    ck_assert(!(piece(1)->flags & PIECE_REACTED));
}

TEST(the_attacker_goes_first_unless_the_defender_is_half_as_fast_again) {
    for (int speed = 149; speed <= 150; speed++) {
        face_off(open_ground, "walker", "walker");
        lead(1)->stats[STAT_SPEED] = (int16_t)speed;
        use(0, "hit", 1);
        ck_assert_int_eq(defender_went_first(), speed == 150);
    }
    face_off(open_ground, "walker", "quick");
    use(0, "hit", 1);
    ck_assert(defender_went_first());
}

TEST(cover_comes_off_the_damage_but_leaves_one) {
    face_off("..f.../......", "walker", "walker");
    use(0, "hit", 1);
    ck_assert_int_eq(lead(1)->hp, FULL - 18);
    field.dice.luck[ROLL_DAMAGE] = 0;
    use(2, "tap", 1);
    ck_assert_int_eq(lead(1)->hp, FULL - 19);
}

TEST(a_shrewd_defender_switches_to_the_reserve_that_the_blow_cannot_harm) {
    face_off(open_ground, "walker", "tap, shade");
    field.battle.policies[TEAM_ENEMY] = POLICY_BEST;
    use(0, "slam", 1);
    ck_assert_int_eq(piece(1)->squad.lead, 1);
    ck_assert_int_eq(lead(1)->hp, FULL);
}

TEST(a_greedy_defender_uses_its_strongest_move_and_replaces_in_slot_order) {
    face_off(open_ground, "walker", "tap wild hit, sprout, shade");
    use(0, "hit", 1);
    ck_assert_int_eq(lead(0)->hp, FULL - 46);
    use(2, "crush", 1);
    ck_assert_int_eq(piece(1)->squad.lead, 1);
}

TEST(a_shrewd_squad_replaces_with_its_best_answer) {
    face_off(open_ground, "flame", "walker, sprout, ember");
    field.battle.policies[TEAM_ENEMY] = POLICY_BEST;
    piece(1)->flags = PIECE_REACTED;
    lead(1)->hp = 1;
    use(0, "flame", 1);
    ck_assert_int_eq(piece(1)->squad.lead, 2);
}

TEST(a_team_that_is_asked_holds_the_battle_until_it_answers) {
    face_off(open_ground, "walker", "walker, walker, walker");
    field.battle.policies[TEAM_ENEMY] = POLICY_ASK;
    use(0, "crush", 1);
    ck_assert_int_eq(field.battle.request.kind, REQUEST_REACTION);
    ck_assert_int_eq(battle_deciding_team(&field.battle), TEAM_ENEMY);
    ck_assert_ptr_nonnull(refusal((Command){.kind = COMMAND_END_TURN}));
    order((Command){.kind = COMMAND_REACT, .reaction = {CHOICE_SWITCH, 1}});
    ck_assert_int_eq(field.battle.request.kind, REQUEST_REPLACEMENT);
    ck_assert_contains(refusal((Command){.kind = COMMAND_REPLACE, .slot = 1}), "leads");
    order((Command){.kind = COMMAND_REPLACE, .slot = 2});
    ck_assert_int_eq(piece(1)->squad.lead, 2);
    ck_assert_int_eq(battle_deciding_team(&field.battle), TEAM_PLAYER);
}

TEST(a_reaction_never_pivots_pushes_or_locks) {
    static const char *const defenders[] = {"pivot, walker", "shove", "band"};
    for (int i = 0; i < COUNT_OF(defenders); i++) {
        face_off(open_ground, "walker", defenders[i]);
        use(0, "hit", 1);
        ck_assert_int_lt(lead(0)->hp, FULL);
        ck_assert(stands_at(0, 1, 0));
        ck_assert_int_eq(piece(1)->squad.lead, 0);
        ck_assert_int_eq(piece(1)->squad.stance.locked_slot, NONE);
    }
}

TEST(a_reaction_with_an_area_move_hits_the_attacker_alone) {
    face_off(open_ground, "walker", "blast");
    walk(2, 1, 1);
    use(0, "hit", 1);
    ck_assert_int_eq(lead(0)->hp, FULL - HIT);
    ck_assert_int_eq(lead(2)->hp, FULL);
}

TEST(after_a_pivot_the_chosen_newcomer_takes_the_reaction) {
    face_off(open_ground, "walker, walker, walker", "walker");
    Command command = move_command(0, "pivot", 1);
    command.move.next = 2;
    order(command);
    ck_assert_int_eq(piece(0)->squad.lead, 2);
    ck_assert_int_eq(lead(0)->hp, FULL - HIT);
}

TEST(a_pivot_passes_over_a_reserve_that_cannot_stand_there) {
    face_off(".~..../......", "flier, walker", "walker");
    use(0, "pivot", 1);
    ck_assert_int_eq(piece(0)->squad.lead, 0);
}

TEST(after_a_knock_out_by_pivot_or_of_both_each_standing_squad_has_a_standing_lead) {
    static const char *const squads[] = {"walker", "walker, walker", "walker, walker, walker"};
    for (int i = 0; i < 18; i++) {
        draw(open_ground);
        place(TEAM_PLAYER, 1, 0, squads[i % 3]);
        place(TEAM_ENEMY, 2, 0, squads[i / 3 % 3]);
        place(TEAM_PLAYER, 0, 1, "walker");
        place(TEAM_ENEMY, 5, 1, "walker");
        begin();
        use(0, i < 9 ? "last_word" : "reckless", 1);
        for (int side = 0; side < 2; side++) {
            ck_assert_int_eq(piece_is_present(piece(side)), squad_stands(&piece(side)->squad));
            ck_assert_int_eq(piece_is_present(piece(side)), lead(side)->hp > 0);
        }
        end_round();
    }
}

TEST(a_push_slides_the_foe) {
    face_off(open_ground, "walker", "idle");
    use(0, "shove", 1);
    ck_assert(stands_at(1, 4, 0));
    ck_assert_int_eq(lead(1)->hp, FULL - HIT);
}

TEST(a_collision_with_a_wall_or_the_edge_costs_an_eighth) {
    static const char *const grounds[] = {"....#./......", "..../...."};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        face_off(grounds[i], "walker", "idle");
        use(0, "shove", 1);
        ck_assert(stands_at(1, 3, 0));
        ck_assert_int_eq(lead(1)->hp, FULL - HIT - FULL / 8);
    }
}

TEST(both_pieces_in_a_collision_are_hurt) {
    face_off(open_ground, "walker", "idle");
    walk(2, 3, 0);
    use(0, "shove", 1);
    ck_assert(stands_at(1, 2, 0));
    ck_assert_int_eq(lead(1)->hp, FULL - HIT - FULL / 8);
    ck_assert_int_eq(lead(2)->hp, FULL - FULL / 8);
}

TEST(a_pull_stops_harmlessly_beside_the_puller) {
    face_off(open_ground, "walker", "idle");
    walk(0, 0, 0);
    use(0, "hook", 1);
    ck_assert(stands_at(1, 1, 0));
    ck_assert_int_eq(lead(1)->hp, FULL);
}

TEST(an_area_move_hits_the_foes_around_its_target_and_allows_no_reaction) {
    draw(open_ground);
    place(TEAM_PLAYER, 1, 0, "walker");
    place(TEAM_ENEMY, 2, 0, "walker");
    place(TEAM_ENEMY, 3, 0, "walker");
    place(TEAM_ENEMY, 4, 0, "walker");
    begin();
    use(0, "blast", 1);
    int expected[] = {FULL, FULL - HIT, FULL - HIT, FULL};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        ck_assert_int_eq(lead(i)->hp, expected[i]);
    }
}

TEST(a_helping_move_heals_a_neighbour_three_times) {
    face_off(open_ground, "walker", "walker");
    lead(2)->hp = 1;
    ck_assert_contains(refusal(move_command(0, "aid", 2)), "range");
    walk(0, 1, 1);
    for (int i = 0; i < 3; i++) {
        use(0, "aid", 2);
        end_round();
    }
    ck_assert_int_eq(lead(2)->hp, 1 + 3 * 48);
    ck_assert_contains(refusal(move_command(0, "aid", 2)), "no uses");
}

TEST(a_thief_takes_an_item_only_with_empty_hands_and_can_use_it) {
    sample_add_living_rules();
    draw("...");
    place(TEAM_PLAYER, 1, 0, "walker");
    place(TEAM_ENEMY, 0, 0, "walker rations");
    place(TEAM_ENEMY, 2, 0, "walker boots");
    begin();
    use(0, "pilfer", 1);
    ck_assert(lead(0)->item == sample_id(SECTION_ITEMS, "rations") && lead(1)->item == NONE);
    int hurt = lead(0)->hp;
    end_round();
    ck_assert_int_gt(lead(0)->hp, hurt);
    use(0, "pilfer", 2);
    ck_assert_int_eq(lead(2)->item, sample_id(SECTION_ITEMS, "boots"));
}
