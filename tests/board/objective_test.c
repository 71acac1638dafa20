#include "board/field.h"

static Objective *lay(ObjectiveKind kind) {
    draw("......../........");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_PLAYER, 0, 1, "walker");
    place(TEAM_ENEMY, 1, 0, "walker");
    field.scenario.objective.kind = kind;
    return &field.scenario.objective;
}

static void assert_ended(Outcome outcome, OutcomeReason reason) {
    ck_assert_int_eq(field.battle.outcome, outcome);
    ck_assert_int_eq(field.battle.reason, reason);
    ck_assert_contains(refusal((Command){.kind = COMMAND_END_TURN}), "over");
}

static int battle_piece_of(const Battle *battle, int placement) {
    for (int i = 0; i < battle->piece_count; i++) {
        if (battle->pieces[i].placement == placement) {
            return i;
        }
    }
    return NONE;
}

TEST(a_rout_is_won_by_felling_every_foe) {
    lay(OBJECTIVE_ROUT);
    begin();
    use(0, "crush", 2);
    assert_ended(OUTCOME_PLAYER_WON, REASON_ROUT);
}

TEST(the_player_loses_with_no_squad_left) {
    lay(OBJECTIVE_ROUT);
    begin();
    lead(1)->status = STATUS_BURN;
    lead(1)->hp = 1;
    end_turn();
    use(2, "crush", 0);
    assert_ended(OUTCOME_ENEMY_WON, REASON_ROUT);
}

TEST(the_round_limit_is_a_defeat_unless_the_objective_is_to_survive) {
    for (int survive = 0; survive < 2; survive++) {
        lay(survive ? OBJECTIVE_SURVIVE : OBJECTIVE_ROUT)->round_limit = 2;
        begin();
        end_round();
        end_round();
        assert_ended(survive ? OUTCOME_PLAYER_WON : OUTCOME_ENEMY_WON,
                     survive ? REASON_OBJECTIVE : REASON_ROUND_LIMIT);
    }
}

TEST(felling_the_boss_wins_though_its_escort_stands) {
    lay(OBJECTIVE_BOSS);
    place_giant(3, 0);
    begin();
    lead(3)->hp = 1;
    walk(1, 2, 1);
    use(1, "hit", 3);
    assert_ended(OUTCOME_PLAYER_WON, REASON_OBJECTIVE);
}

TEST(a_seize_is_won_on_the_goal_and_not_by_a_rout) {
    lay(OBJECTIVE_SEIZE)->goal = area_square(tile_at(3, 1), 1);
    begin();
    use(0, "crush", 2);
    walk(1, 3, 1);
    assert_ended(OUTCOME_PLAYER_WON, REASON_OBJECTIVE);
}

TEST(an_escape_is_won_when_the_last_squad_has_left) {
    lay(OBJECTIVE_ESCAPE)->goal = area_square(tile_at(2, 1), 1);
    begin();
    walk(1, 2, 1);
    ck_assert_int_eq(piece(1)->presence, PRESENCE_ESCAPED);
    walk(0, 2, 1);
    assert_ended(OUTCOME_PLAYER_WON, REASON_OBJECTIVE);
}

TEST(losing_the_ward_loses_the_battle_under_any_objective) {
    for (int kind = 0; kind < OBJECTIVE_COUNT; kind++) {
        lay(kind)->ward = 0;
        place_giant(6, 0)->posture = POSTURE_HOLD;
        begin();
        end_turn();
        use(2, "crush", 0);
        assert_ended(OUTCOME_ENEMY_WON, REASON_WARD_FELL);
    }
}

TEST(only_the_ward_wins_by_reaching_its_goal) {
    Objective *objective = lay(OBJECTIVE_PROTECT);
    objective->ward = 0;
    objective->goal = (Area){{1, 1}, 2, 1};
    begin();
    walk(1, 1, 1);
    walk(0, 2, 1);
    assert_ended(OUTCOME_PLAYER_WON, REASON_OBJECTIVE);
}

TEST(reinforcements_due_by_round_hold_off_a_rout_and_wait_a_turn_before_they_act) {
    lay(OBJECTIVE_ROUT);
    Trigger *trigger = add_trigger(TRIGGER_ROUND);
    trigger->round = 2;
    trigger->team = TEAM_ENEMY;
    place(TEAM_ENEMY, 0, 0, "walker")->trigger = 0;
    begin();
    use(0, "crush", 2);
    end_round();
    ck_assert_int_eq(field.battle.piece_count, 3);
    end_turn();
    ck_assert(stands_at(3, 1, 0));
    ck_assert(!piece_is_ready(&field.battle, piece(3)));
}

TEST(entering_an_area_changes_tiles_once) {
    lay(OBJECTIVE_ROUT);
    Trigger *trigger = add_trigger(TRIGGER_ENTERED);
    trigger->area = area_square(tile_at(1, 1), 1);
    add_tile_change(trigger, (Area){{2, 0}, 1, 2}, sample_id(SECTION_TERRAIN, "wall"));
    trigger->hint = "Mind the wall.";
    begin();
    walk(1, 1, 1);
    ck_assert_int_eq(field.battle.hint, 0);
    end_round();
    ck_assert_ptr_null(find_event(&field.events, EVENT_TRIGGER, CAUSE_NONE, NONE));
    ck_assert_ptr_nonnull(refusal(command_walk(1, tile_at(2, 1))));
}

TEST(triggers_notice_a_walk_a_switch_an_attack_a_wound_and_a_squad_out) {
    lay(OBJECTIVE_SEIZE)->goal = area_square(tile_at(7, 1), 1);
    place(TEAM_PLAYER, 3, 0, "walker, walker");
    add_trigger(TRIGGER_SWITCHED);
    add_trigger(TRIGGER_MOVED);
    add_trigger(TRIGGER_ATTACKED);
    add_trigger(TRIGGER_HURT)->placement = 2;
    add_trigger(TRIGGER_OUT)->placement = 2;
    begin();
    order(command_switch(3, 1));
    ck_assert_int_eq(field.battle.fired, 1);
    walk(3, 2, 0);
    ck_assert_int_eq(field.battle.fired, 3);
    lead(2)->hp = FULL / 2 + HIT;
    use(3, "hit", 2);
    ck_assert_int_eq(field.battle.fired, 15);
    use(0, "crush", 2);
    ck_assert_int_eq(field.battle.fired, 31);
}

TEST(a_full_board_takes_a_reinforcement_only_in_the_place_of_a_squad_that_is_out) {
    draw("........../........../........../........../........../........../..........");
    for (int i = 0; i < PIECES_MAX; i++) {
        place(i % 2, i % 10, i / 10, "walker");
    }
    add_trigger(TRIGGER_OUT)->placement = 1;
    place(TEAM_ENEMY, 9, 6, "flier")->trigger = 0;
    place(TEAM_ENEMY, 8, 6, "flier")->trigger = 0;
    begin();
    use(0, "crush", 1);
    ck_assert_int_eq(battle_piece_of(&field.battle, PIECES_MAX), 1);
    ck_assert_int_eq(battle_piece_of(&field.battle, PIECES_MAX + 1), NONE);
}

TEST(a_trigger_that_names_a_squad_ignores_its_teammates) {
    static const TriggerKind kinds[] = {TRIGGER_ENTERED, TRIGGER_MOVED, TRIGGER_ATTACKED,
                                        TRIGGER_SWITCHED};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        draw("...../.....");
        Trigger *trigger = add_trigger(kinds[i]);
        trigger->area = (Area){{1, 0}, 1, 2};
        trigger->placement = 1;
        place(TEAM_PLAYER, 0, 0, "walker, walker");
        place(TEAM_PLAYER, 0, 1, "walker, walker");
        place(TEAM_ENEMY, 2, 0, "walker");
        place(TEAM_ENEMY, 2, 1, "walker");
        begin();
        for (int squad = 0; squad < 2; squad++) {
            order(command_switch(squad, 1));
            walk(squad, 1, squad);
            use(squad, "hit", squad + 2);
            ck_assert_int_eq(field.battle.fired, squad == trigger->placement);
        }
    }
}

TEST(a_blow_from_full_hp_to_none_sets_off_a_hurt_trigger) {
    lay(OBJECTIVE_ROUT);
    place(TEAM_ENEMY, 7, 0, "walker");
    add_trigger(TRIGGER_HURT)->placement = 2;
    begin();
    ck_assert_int_eq(field.battle.fired, 0);
    use(0, "crush", 2);
    ck_assert_int_eq(field.battle.fired, 1);
}

static Objective *lay_beacons(void) {
    Objective *objective = lay(OBJECTIVE_BEACONS);
    objective->beacon_count = 3;
    objective->beacons[0] = tile_at(0, 0);
    objective->beacons[1] = tile_at(0, 1);
    objective->beacons[2] = tile_at(1, 0);
    return objective;
}

TEST(each_beacon_scores_as_its_holders_turn_begins_and_the_first_to_the_points_wins) {
    lay_beacons()->points = 6;
    begin();
    end_turn();
    ck_assert_int_eq(battle_score(&field.battle, TEAM_PLAYER), 2);
    ck_assert_int_eq(battle_score(&field.battle, TEAM_ENEMY), 1);
    end_round();
    end_turn();
    assert_ended(OUTCOME_PLAYER_WON, REASON_OBJECTIVE);
}

TEST(the_enemy_wins_by_beacons_from_its_head_start) {
    Objective *objective = lay_beacons();
    objective->head_start = objective->points - 1;
    begin();
    end_turn();
    assert_ended(OUTCOME_ENEMY_WON, REASON_OBJECTIVE);
}

TEST(at_the_round_limit_the_player_needs_more_points_than_the_enemy) {
    for (int head_start = 0; head_start < 2; head_start++) {
        Objective *objective = lay_beacons();
        objective->round_limit = 1;
        objective->head_start = head_start;
        begin();
        end_round();
        ck_assert_int_eq(field.battle.outcome, head_start ? OUTCOME_ENEMY_WON : OUTCOME_PLAYER_WON);
    }
}

TEST(allies_share_their_beacons) {
    lay_beacons()->beacons[2] = tile_at(5, 1);
    place(TEAM_ALLY, 5, 1, "walker");
    alliances_join(&field.scenario.alliances, TEAM_ALLY, TEAM_PLAYER);
    begin();
    end_round();
    ck_assert_int_eq(battle_score(&field.battle, TEAM_ALLY), 3);
}
