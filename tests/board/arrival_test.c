#include "board/field.h"

#include "board/trigger_watch.h"

/* Fires as the enemy's first turn begins. */
static Trigger *add_first_trigger(void) {
    Trigger *trigger = add_trigger(TRIGGER_ROUND);
    trigger->round = 1;
    trigger->team = TEAM_ENEMY;
    return trigger;
}

static void raise_terrain(Area area, const char *terrain) {
    Trigger *trigger = add_first_trigger();
    add_tile_change(trigger, area, sample_id(SECTION_TERRAIN, terrain));
}

TEST(a_displaced_reinforcement_stays_on_its_side_of_a_wall_or_a_gate) {
    for (int gated = 0; gated < 2; gated++) {
        draw(gated ? ".../.##/..." : ".../###/...");
        if (gated) {
            place_fixture(FIXTURE_GATE, 0, 1);
        }
        place(TEAM_PLAYER, 0, 2, "walker");
        place(TEAM_PLAYER, 1, 2, "walker");
        add_first_trigger();
        place(TEAM_ENEMY, 0, 2, "walker")->trigger = 0;
        begin();
        end_turn();
        ck_assert(stands_at(2, 2, 2));
    }
}

TEST(a_reinforcement_placed_in_a_wall_comes_in_on_the_nearest_ground) {
    draw(".####/.###./#####");
    place(TEAM_PLAYER, 0, 0, "walker");
    add_first_trigger();
    place(TEAM_ENEMY, 3, 2, "walker")->trigger = 0;
    begin();
    end_turn();
    ck_assert(stands_at(1, 4, 1));
}

TEST(a_piece_under_a_new_wall_is_pushed_to_the_nearest_free_tile) {
    draw("......");
    place(TEAM_PLAYER, 1, 0, "walker");
    place(TEAM_ENEMY, 0, 0, "walker");
    raise_terrain((Area){{1, 0}, 2, 1}, "wall");
    begin();
    end_turn();
    ck_assert(stands_at(0, 3, 0));
    ck_assert(stands_at(1, 0, 0));
    ck_assert_ptr_nonnull(find_event(&field.events, EVENT_STEP, CAUSE_PUSH, 0));
}

TEST(a_piece_that_can_stand_on_the_new_terrain_stays) {
    draw("......");
    place(TEAM_PLAYER, 1, 0, "flier");
    place(TEAM_ENEMY, 5, 0, "walker");
    raise_terrain((Area){{1, 0}, 2, 1}, "water");
    begin();
    end_turn();
    ck_assert(stands_at(0, 1, 0));
}

TEST(a_foe_with_no_room_holds_off_victory_and_arrives_once_there_is_room) {
    for (int is_boss = 0; is_boss < 2; is_boss++) {
        draw(is_boss ? "..~./..~~" : ".~./~~~");
        field.scenario.objective.kind = is_boss ? OBJECTIVE_BOSS : OBJECTIVE_ROUT;
        place(TEAM_PLAYER, 0, 0, "flier");
        add_first_trigger();
        (is_boss ? place_giant(0, 0) : place(TEAM_ENEMY, 0, 0, "walker"))->trigger = 0;
        begin();
        end_round();
        ck_assert_int_eq(field.battle.piece_count, 1);
        ck_assert_int_eq(field.battle.outcome, OUTCOME_NONE);
        ck_assert(battle_is_waiting(&field.battle, 1));
        walk(0, 2, 0);
        end_turn();
        ck_assert(stands_at(1, 0, 0));
        end_round();
        ck_assert_int_eq(field.battle.piece_count, 2);
        ck_assert(!battle_is_waiting(&field.battle, 1));
    }
}

TEST(only_a_reinforcement_that_was_called_and_has_not_come_can_be_waiting) {
    draw("....");
    place(TEAM_PLAYER, 0, 0, "walker");
    add_first_trigger();
    place(TEAM_ENEMY, 3, 0, "walker")->trigger = 0;
    begin();
    Error error;
    for (int turn = 0; turn < 2; turn++) {
        for (int placement = 0; placement < 3; placement++) {
            field.battle.waiting[0] = UINT64_C(1) << placement;
            ck_assert(!battle_validate(&field.scenario, &field.battle, &error));
        }
        field.battle.waiting[0] = 0;
        ck_assert(battle_validate(&field.scenario, &field.battle, &error));
        end_turn();
    }
}

TEST(a_piece_takes_part_only_on_its_difficulties) {
    const int pieces[DIFFICULTY_COUNT] = {2, 2, 4};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        draw("......");
        place(TEAM_PLAYER, 0, 0, "walker");
        place(TEAM_ENEMY, 3, 0, "walker")->attendance = ON_NOT_HARD;
        place(TEAM_ENEMY, 3, 0, "walker, walker")->attendance = ON_HARD;
        place(TEAM_ENEMY, 4, 0, "walker")->attendance = ON_HARD;
        Placement *late = place(TEAM_ENEMY, 5, 0, "walker");
        late->attendance = ON_HARD;
        late->trigger = 0;
        add_trigger(TRIGGER_ROUND)->round = 2;
        field.setup.difficulty = difficulty;
        begin();
        end_round();
        ck_assert_int_eq(field.battle.piece_count, pieces[difficulty]);
        ck_assert_int_eq(piece(1)->squad.count, difficulty == DIFFICULTY_HARD ? 2 : 1);
    }
}

TEST(a_rout_does_not_wait_for_a_foe_of_another_difficulty) {
    draw("....");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 1, 0, "walker");
    Placement *late = place(TEAM_ENEMY, 3, 0, "walker");
    late->attendance = ON_HARD;
    late->trigger = 0;
    add_trigger(TRIGGER_ROUND)->round = 5;
    begin();
    lead(1)->hp = 1;
    use(0, "hit", 1);
    ck_assert_int_eq(field.battle.outcome, OUTCOME_PLAYER_WON);
}

TEST(a_foe_is_due_in_the_players_last_turn_before_it_comes) {
    draw("......");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 3, 0, "walker");
    place(TEAM_ENEMY, 4, 0, "walker")->trigger = 0;
    place(TEAM_ENEMY, 5, 0, "walker")->trigger = 1;
    add_trigger(TRIGGER_ROUND)->round = 3;
    Trigger *in_their_turn = add_trigger(TRIGGER_ROUND);
    in_their_turn->round = 3;
    in_their_turn->team = TEAM_ENEMY;
    for (begin(); field.battle.round <= 4; end_round()) {
        ck_assert(foe_is_due(&field.scenario, &field.battle, 2) == (field.battle.round == 2));
        ck_assert(foe_is_due(&field.scenario, &field.battle, 3) == (field.battle.round == 3));
    }
}

TEST(a_boss_that_is_moved_leaves_no_marks_behind) {
    draw("........../........../..........");
    place(TEAM_PLAYER, 0, 0, "walker");
    place_giant(2, 0);
    TriggerAction *move = add_action(add_trigger(TRIGGER_MOVED), DO_MOVE);
    move->placement = 1;
    move->area = area_square(tile_at(8, 0), 1);
    begin();
    BossMind *mind = &field.battle.minds[piece(1)->mind];
    mind->blows[0] = (Zone){piece_area(piece(1)), .far = 1};
    mind->blow_count = 1;
    walk(0, 0, 1);
    ck_assert(stands_at(1, 8, 0) && mind->blow_count == 0);
}
