#include "board/field.h"

#include "board/forecast.h"
#include "board/history.h"

enum { HERO, FRIEND, FOE, FAR_FOE };

static void lay(void) {
    draw("........./........./.........");
    place(TEAM_PLAYER, 1, 1, "walker, walker");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 2, 1, "walker");
    place(TEAM_ENEMY, 8, 2, "walker");
}

/* It adds 1 to flag 0 each time that it fires. */
static Trigger *add_tally(TriggerKind kind, bool repeats) {
    Trigger *trigger = add_trigger(kind);
    trigger->round = 1;
    trigger->repeats = repeats;
    add_flag_change(trigger, DO_ADD, 0, 1);
    return trigger;
}

static Trigger *add_talk(void) {
    Trigger *talk = add_trigger(TRIGGER_TALKED);
    talk->subject = FOE;
    return talk;
}

static Loot loot(void) {
    return battle_loot(&field.scenario, &field.battle);
}

TEST(a_village_gives_its_gift_once_from_beside_it_and_blocks_its_tile) {
    lay();
    place_fixture(FIXTURE_VILLAGE, 1, 0)->gold = 40;
    place_fixture(FIXTURE_VILLAGE, 4, 0);
    add_tally(TRIGGER_VISITED, false);
    begin();
    ck_assert_ptr_nonnull(refusal(command_walk(HERO, tile_at(1, 0))));
    ck_assert_ptr_nonnull(refusal(command_use(HERO, 1)));
    order(command_use(HERO, 0));
    ck_assert(piece(HERO)->flags & PIECE_ACTED);
    ck_assert_int_eq(loot().gold, 40);
    ck_assert_int_eq(field.battle.flags[0], 1);
    ck_assert_ptr_nonnull(refusal(command_use(FRIEND, 0)));
}

TEST(a_village_that_a_foe_gets_to_first_gives_nothing) {
    lay();
    place_fixture(FIXTURE_VILLAGE, 2, 0)->gold = 40;
    add_trigger(TRIGGER_VISITED)->team = TEAM_ENEMY;
    begin();
    end_turn();
    order(command_use(FOE, 0));
    ck_assert(field.battle.fixtures[0].open);
    ck_assert_int_eq(loot().gold, 0);
}

TEST(of_two_triggers_with_opposite_conditions_each_pull_fires_one) {
    lay();
    place_fixture(FIXTURE_LEVER, 1, 0);
    for (int value = 0; value < 2; value++) {
        Trigger *pull = add_trigger(TRIGGER_USED);
        pull->repeats = true;
        add_condition(pull, (TriggerCondition){IF_COUNTER, 0, COMPARE_EQUAL, value});
        add_flag_change(pull, DO_SET, 0, !value);
    }
    begin();
    order(command_use(HERO, 0));
    ck_assert(field.battle.flags[0] == 1 && field.battle.fixtures[0].open);
    order(command_use(FRIEND, 0));
    ck_assert(field.battle.flags[0] == 0 && !field.battle.fixtures[0].open);
}

TEST(opening_a_lock_sets_off_its_trigger) {
    lay();
    place_fixture(FIXTURE_CHEST, 1, 0);
    add_tally(TRIGGER_USED, false);
    begin();
    order((Command){COMMAND_GUESS, HERO, .guess = {0, {"ruin"}}});
    ck_assert_int_eq(field.battle.flags[0], 0);
    order((Command){COMMAND_GUESS, HERO, .guess = {0, {"rune"}}});
    ck_assert_int_eq(field.battle.flags[0], 1);
}

TEST(a_foe_who_is_talked_round_acts_at_once_and_is_in_the_loot_until_that_is_undone) {
    static History history;
    lay();
    add_action(add_talk(), DO_ENLIST)->placement = FOE;
    begin();
    ck_assert_ptr_nonnull(refusal(command_talk(FRIEND, FOE)));
    ck_assert_ptr_nonnull(refusal(command_talk(HERO, FRIEND)));
    history_begin(&history, &field.scenario, &field.battle);
    Command talk = command_talk(HERO, FOE);
    history_apply(&history, &talk, true, NULL);
    ck_assert(piece_is_ready(&history.now, &history.now.pieces[FOE]));
    ck_assert_int_eq(battle_loot(&field.scenario, &history.now).recruit_count, 1);
    history_undo(&history);
    ck_assert(battle_hash(&history.now) == battle_hash(&field.battle));
    history_free(&history);
}

TEST(each_condition_lets_a_trigger_fire_or_holds_it_back) {
    lay();
    const struct {
        TriggerCondition condition;
        bool holds;
    } cases[] = {
        {{IF_COUNTER, 1, COMPARE_AT_LEAST, 3}, true},
        {{IF_COUNTER, 1, COMPARE_AT_MOST, 2}, false},
        {{IF_SQUAD, HERO, COMPARE_EQUAL, true}, true},
        {{IF_SQUAD, HERO, COMPARE_UNEQUAL, true}, false},
        {{IF_FIGHTER, sample_id(SECTION_FIGHTERS, "walker"), COMPARE_EQUAL, true}, true},
        {{IF_FIGHTER, sample_id(SECTION_FIGHTERS, "flier"), COMPARE_EQUAL, true}, false},
        {{IF_DIFFICULTY, 0, COMPARE_AT_LEAST, DIFFICULTY_HARD}, false},
        {{IF_STANDING, TEAM_ENEMY, COMPARE_EQUAL, 2}, true},
        {{IF_STANDING, TEAM_ENEMY, COMPARE_AT_MOST, 1}, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        lay();
        field.scenario.flags[1].initial = 3;
        add_condition(add_tally(TRIGGER_MOVED, false), cases[i].condition);
        begin();
        walk(HERO, 1, 2);
        ck_assert_msg(field.battle.flags[0] == cases[i].holds, "case %d", i);
    }
}

TEST(a_repeating_trigger_fires_for_each_entering_and_not_for_staying) {
    lay();
    add_tally(TRIGGER_ENTERED, true)->area = (Area){{0, 2}, 2, 1};
    begin();
    walk(HERO, 1, 2);
    walk(FRIEND, 0, 2);
    end_round();
    ck_assert_int_eq(field.battle.flags[0], 2);
    walk(FRIEND, 0, 1);
    end_round();
    walk(FRIEND, 0, 2);
    ck_assert_int_eq(field.battle.flags[0], 3);
}

TEST(a_round_repeats_at_its_interval_and_its_gifts_add_up) {
    lay();
    Trigger *wages = add_tally(TRIGGER_ROUND, true);
    wages->pause = 1;
    add_action(wages, DO_GOLD)->amount = 10;
    for (begin(); field.battle.round < 6;) {
        end_round();
    }
    ck_assert_int_eq(field.battle.flags[0], 3);
    ck_assert_int_eq(loot().gold, 30);
}

TEST(a_flag_that_is_carried_in_or_set_fires_its_trigger) {
    lay();
    field.scenario.flags[1].initial = 1;
    Trigger *first = add_trigger(TRIGGER_FLAG);
    first->subject = 1;
    add_flag_change(first, DO_SET, 2, 5);
    add_tally(TRIGGER_FLAG, true)->subject = 2;
    begin();
    end_round();
    ck_assert_int_eq(field.battle.flags[0], 1);
}

TEST(a_loop_is_stopped_for_good_and_named) {
    lay();
    add_tally(TRIGGER_MOVED, true);
    add_tally(TRIGGER_FLAG, true);
    begin();
    walk(HERO, 1, 2);
    ck_assert_int_eq(find_event(&field.events, EVENT_LOOP, CAUSE_NONE, NONE)->trigger, 1);
    walk(FRIEND, 0, 1);
    ck_assert_int_eq(field.battle.flags[0], LOOP_PASSES_MAX + 2);
}

TEST(actions_move_remove_turn_hurt_and_heal_their_targets) {
    lay();
    Trigger *talk = add_talk();
    add_action(talk, DO_MOVE)->area = area_square(tile_at(6, 0), 1);
    add_action(talk, DO_REMOVE)->placement = FOE;
    *add_action(talk, DO_POSTURE) =
        (TriggerAction){DO_POSTURE, NONE, TEAM_ENEMY, .subject = POSTURE_HOLD};
    *add_action(talk, DO_HURT) = (TriggerAction){DO_HURT, NONE, TEAM_PLAYER, .amount = 100};
    add_action(talk, DO_HEAL)->amount = 100;
    *add_action(talk, DO_TEAM) = (TriggerAction){DO_TEAM, FRIEND, NONE, .subject = TEAM_ALLY};
    begin();
    order(command_talk(HERO, FOE));
    ck_assert(stands_at(HERO, 6, 0));
    ck_assert_int_eq(piece(FOE)->presence, PRESENCE_REMOVED);
    ck_assert_int_eq(piece(FAR_FOE)->posture, POSTURE_HOLD);
    ck_assert_int_eq(lead(FRIEND)->hp, 1);
    ck_assert_int_eq(lead(HERO)->hp, lead(HERO)->stats[STAT_HP]);
    end_round();
    ck_assert(field.battle.turn == TEAM_ALLY && piece_is_ready(&field.battle, piece(FRIEND)));
}

TEST(a_squad_that_has_left_can_be_brought_again_but_is_never_doubled) {
    lay();
    Trigger *wave = add_tally(TRIGGER_ROUND, true);
    add_action(wave, DO_BRING)->placement = FOE;
    add_action(add_talk(), DO_REMOVE)->placement = FOE;
    begin();
    order(command_talk(HERO, FOE));
    end_round();
    ck_assert(piece_is_present(piece(FOE)));
    ck_assert_int_eq(field.battle.piece_count, 4);
}

TEST(a_trigger_wins_loses_or_changes_the_objective) {
    static Objective seize = {OBJECTIVE_SEIZE, 9, {{0, 1}, 1, 1}, .ward = NONE};
    static const ActionKind kinds[] = {DO_WIN, DO_LOSE, DO_OBJECTIVE};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        lay();
        field.scenario.later_objectives = &seize;
        field.scenario.later_objective_count = 1;
        add_action(add_talk(), kinds[i]);
        begin();
        order(command_talk(HERO, FOE));
        if (kinds[i] == DO_OBJECTIVE) {
            walk(FRIEND, 0, 1);
        }
        ck_assert_int_eq(field.battle.outcome,
                         kinds[i] == DO_LOSE ? OUTCOME_ENEMY_WON : OUTCOME_PLAYER_WON);
        ck_assert_int_eq(field.battle.reason,
                         kinds[i] == DO_OBJECTIVE ? REASON_OBJECTIVE : REASON_TRIGGER);
    }
}

TEST(a_rout_does_not_wait_for_foes_whose_condition_has_failed) {
    lay();
    Trigger *late = add_trigger(TRIGGER_ROUND);
    late->round = 3;
    add_condition(late, (TriggerCondition){IF_DIFFICULTY, 0, COMPARE_EQUAL, DIFFICULTY_HARD});
    field.scenario.placements[FAR_FOE].trigger = 0;
    add_action(add_talk(), DO_REMOVE)->placement = FOE;
    begin();
    order(command_talk(HERO, FOE));
    ck_assert_int_eq(field.battle.outcome, OUTCOME_PLAYER_WON);
}

TEST(a_forecast_leaves_out_what_a_trigger_would_do) {
    lay();
    *add_action(add_trigger(TRIGGER_ATTACKED), DO_HEAL) =
        (TriggerAction){DO_HEAL, FOE, NONE, .amount = 100};
    begin();
    Command attack = move_command(HERO, "hit", FOE);
    Forecast forecast;
    forecast_command(&field.scenario, &field.battle, &attack, &forecast);
    ck_assert_int_lt(forecast.exchanges[0].sides[1].hp_least, lead(FOE)->hp);
}
