#include "board/field.h"

#include "board/boss.h"
#include "board/ground.h"

enum { ADVANCE, BACKSTEP, CLEAVE, STOMP, ROAR, REST, BEAM, QUAKE, HAIL, CALL };
enum { SQUAD, GIANT, GIANT_HP = 960 };

static const char court[] =
    "............/............/............/............/............/............";

/* A copy of the rules, so that a test can say what the giant draws. */
static Boss giant;
static Rules rules;

static void only(int state) {
    for (int i = 0; i < BOSS_STATES_MAX; i++) {
        giant.phases[0].weights[i] = i == state ? 1 : NONE;
    }
}

/* The giant covers 4,2 to 5,3. */
static void meet(const char *rows, int x, int y, int first_state) {
    draw(rows);
    rules = *sample_rules();
    giant = rules.bosses[0];
    rules.bosses = &giant;
    field.scenario.rules = &rules;
    place(TEAM_PLAYER, x, y, "walker, walker");
    place_giant(4, 2);
    if (first_state != NONE) {
        only(first_state);
    }
    begin();
}

static BossMind *mind(void) {
    return &field.battle.minds[0];
}

static BossOdds odds(void) {
    return boss_odds(&field.scenario, &field.battle, GIANT);
}

TEST(forbidden_states_and_the_last_one_drop_out_but_walking_and_resting_may_repeat) {
    meet(court, 11, 2, NONE);
    mind()->state = ADVANCE;
    ck_assert_int_eq(odds().total, 70);
    ck_assert_int_eq(odds().weights[CLEAVE], 0);
    mind()->state = REST;
    ck_assert_int_eq(odds().total, 70);
    piece(SQUAD)->at = tile_at(6, 2);
    mind()->state = STOMP;
    ck_assert_int_eq(odds().total, 40);
    ck_assert_int_eq(odds().weights[CLEAVE], 30);
}

TEST(one_number_is_drawn_over_the_weights) {
    static const int faces[][2] = {{0, ADVANCE}, {39, ADVANCE}, {40, STOMP},
                                   {59, STOMP},  {60, ROAR},    {65, REST}};
    for (int i = 0; i < COUNT_OF(faces); i++) {
        meet(court, 11, 5, NONE);
        *mind() = (BossMind){.state = NONE, .tracked = NONE};
        field.dice.luck[ROLL_BOSS] = faces[i][0];
        end_round();
        ck_assert_int_eq(field.dice.last[ROLL_BOSS].faces, 70);
        ck_assert_int_eq(mind()->state, faces[i][1]);
    }
}

TEST(with_nothing_left_it_rests) {
    meet(court, 11, 2, STOMP);
    end_round();
    ck_assert_int_eq(mind()->state, REST);
}

TEST(pinning_a_squad_against_a_wall_forces_a_backstep_twice_running_at_most) {
    meet("............/............/.......#..../............/............/............", 6, 2,
         NONE);
    ck_assert_int_eq(mind()->state, BACKSTEP);
    ck_assert(odds().forced);
    mind()->forced_streak = 2;
    ck_assert(!odds().forced);
    meet("............/............/...#...#..../............/............/............", 6, 2,
         NONE);
    ck_assert(!odds().forced);
}

TEST(the_tiles_left_by_a_backstep_hurt_for_one_turn) {
    meet(court, 6, 2, BACKSTEP);
    end_round();
    ck_assert(stands_at(GIANT, 3, 2));
    walk(SQUAD, 5, 3);
    ck_assert_int_eq(lead(SQUAD)->hp, FULL - FULL / 4);
    end_round();
    walk(SQUAD, 5, 2);
    ck_assert_int_eq(lead(SQUAD)->hp, FULL - FULL / 4);
}

TEST(it_walks_round_walls_toward_the_nearest_squad) {
    meet("......#...../......#...../......#...../......#...../............/............", 11, 2,
         ADVANCE);
    end_turn();
    ck_assert(stands_at(GIANT, 4, 4));
}

TEST(a_walled_in_boss_passes_its_turn) {
    meet("............/...####...../...#..#...../...#..#...../...####...../............", 11, 2,
         ADVANCE);
    end_round();
    ck_assert(stands_at(GIANT, 4, 2));
    ck_assert_int_eq(field.battle.round, 2);
}

TEST(a_cleave_follows_its_squad_within_three_tiles_and_allows_no_reaction) {
    for (int x = 8; x <= 9; x++) {
        meet(court, 6, 2, CLEAVE);
        walk(SQUAD, x, 2);
        end_turn();
        ck_assert_int_eq(lead(SQUAD)->hp, x == 8 ? FULL - HIT : FULL);
        ck_assert_int_eq(lead(GIANT)->hp, GIANT_HP);
    }
}

TEST(a_parry_staggers_the_boss_until_its_next_turn) {
    meet(court, 6, 2, CLEAVE);
    guard(SQUAD);
    end_round();
    ck_assert_int_eq(lead(SQUAD)->hp, FULL);
    use(SQUAD, "hit", GIANT);
    ck_assert_int_eq(lead(GIANT)->hp, GIANT_HP - HIT * 3 / 2);
    end_turn();
    ck_assert(!piece(GIANT)->squad.stance.staggered);
}

TEST(a_guard_blocks_a_stomp_without_staggering) {
    meet(court, 6, 2, STOMP);
    guard(SQUAD);
    end_turn();
    ck_assert_int_eq(lead(SQUAD)->hp, FULL);
    ck_assert(!piece(GIANT)->squad.stance.staggered);
}

TEST(a_stomp_hits_around_it_and_its_shockwave_the_next_ring_a_turn_later) {
    meet(court, 6, 4, STOMP);
    end_round();
    ck_assert_int_eq(lead(SQUAD)->hp, FULL - HIT);
    walk(SQUAD, 7, 4);
    end_round();
    ck_assert_int_eq(lead(SQUAD)->hp, FULL - HIT - 2);
    ck_assert_int_eq(mind()->shockwave.core.width, 0);
}

TEST(a_roar_drags_out_the_leads_nearby) {
    meet(court, 8, 2, ROAR);
    end_turn();
    ck_assert_int_eq(piece(SQUAD)->squad.lead, 1);
}

TEST(a_wind_up_puts_off_the_blow_and_a_recovery_the_next_draw) {
    meet(court, 9, 3, BEAM);
    end_round();
    ck_assert_int_eq(lead(SQUAD)->hp, FULL);
    only(QUAKE);
    end_round();
    ck_assert_int_eq(lead(SQUAD)->hp, FULL - HIT);
    end_round();
    ck_assert_int_eq(mind()->state, QUAKE);
    end_round();
    ck_assert_int_eq(mind()->state, REST);
}

TEST(a_scatter_falls_where_the_squad_stood) {
    for (int x = 9; x <= 10; x++) {
        meet(court, 8, 2, HAIL);
        walk(SQUAD, x, 2);
        end_turn();
        ck_assert_int_eq(lead(SQUAD)->hp, x == 9 ? FULL - HIT : FULL);
    }
}

TEST(a_scatter_marks_every_squad_in_reach) {
    meet(court, 8, 2, HAIL);
    for (int i = 0; i < 12; i++) {
        place(TEAM_PLAYER, 3 + i % 4, i < 4 ? 0 : i < 8 ? 1 : 4, "walker");
    }
    begin();
    ck_assert_int_eq(mind()->blow_count, 13);
    end_turn();
    for (int i = GIANT + 1; i < field.battle.piece_count; i++) {
        ck_assert_int_eq(lead(i)->hp, FULL - HIT);
    }
}

TEST(a_phase_swaps_the_table_as_hp_falls) {
    meet(court, 6, 2, REST);
    lead(GIANT)->hp = GIANT_HP / 2 + HIT;
    use(SQUAD, "hit", GIANT);
    ck_assert_int_eq(mind()->phase, 1);
    ck_assert_int_eq(odds().weights[BEAM], odds().total);
}

TEST(a_boss_ignores_pushes_confusion_and_paralysis_and_its_shares_count_a_quarter) {
    meet(court, 6, 2, REST);
    static const char *const moves[] = {"shove", "daze", "numb", "scorch"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        use(SQUAD, moves[i], GIANT);
        end_round();
    }
    ck_assert(stands_at(GIANT, 4, 2));
    ck_assert_int_eq(piece(GIANT)->squad.stance.confusion, 0);
    ck_assert_int_eq(lead(GIANT)->hp, GIANT_HP - HIT - GIANT_HP / 16 / 4);
    ck_assert_int_eq(lead(SQUAD)->hp, FULL);
}

TEST(a_state_raises_the_odds_of_another_for_the_next_draw) {
    sample_add_living_rules();
    meet(court, 3, 2, NONE);
    mind()->state = REST;
    ck_assert_int_eq(odds().weights[STOMP], 20);
    mind()->state = CLEAVE;
    ck_assert_int_eq(odds().weights[STOMP], 60);
}

TEST(a_blow_that_hits_all_lands_on_escorts_and_houses_and_leaves_its_ground) {
    sample_add_living_rules();
    meet("............/...hh......./............/............/............", 3, 1, STOMP);
    place(TEAM_ENEMY, 6, 2, "walker");
    begin();
    end_turn();
    ck_assert_int_lt(lead(2)->hp, FULL);
    ck_assert_int_lt(ground_hp(&field.scenario, &field.battle, tile_at(4, 1)), 60);
    /* The squad that stands on this one has shielded it. */
    ck_assert_int_eq(ground_hp(&field.scenario, &field.battle, tile_at(3, 1)), 60);
    ck_assert_int_eq(battle_terrain(&field.scenario, &field.battle, tile_at(5, 1)),
                     sample_id(SECTION_TERRAIN, "ash"));
}

TEST(a_charge_burns_its_lane_and_runs_down_it_until_something_is_in_the_way) {
    sample_add_living_rules();
    meet("............/............/............/.......f..../............", 9, 2, BEAM);
    end_turn();
    ck_assert(stands_at(GIANT, 7, 2));
    ck_assert_int_eq(battle_terrain(&field.scenario, &field.battle, tile_at(7, 3)),
                     sample_id(SECTION_TERRAIN, "fire"));
}

TEST(each_parry_in_a_row_earns_more_and_a_blow_that_lands_ends_the_row) {
    sample_add_living_rules();
    meet(court, 3, 2, CLEAVE);
    static const int ripostes[] = {1, 2, 0, 1};
    for (int i = 0; i < COUNT_OF(ripostes); i++) {
        int hp = lead(GIANT)->hp;
        if (ripostes[i]) {
            guard(SQUAD);
        }
        end_round();
        ck_assert_int_eq(hp - lead(GIANT)->hp, ripostes[i] * GIANT_HP / 16);
        end_round();
    }
}

TEST(a_roar_takes_the_next_free_switch) {
    sample_add_living_rules();
    meet(court, 3, 2, ROAR);
    end_round();
    ck_assert(!piece_has_free_switch(piece(SQUAD)));
    end_round();
    ck_assert(piece_has_free_switch(piece(SQUAD)));
}

TEST(summons_come_beside_the_boss_wait_a_turn_and_stop_at_their_limit) {
    sample_add_living_rules();
    meet(court, 11, 2, CALL);
    end_turn();
    ck_assert_int_eq(field.battle.piece_count, 4);
    ck_assert(piece_distance(piece(2), piece(GIANT)) == 1 && piece(2)->squad.count == 2);
    ck_assert(!piece_is_ready(&field.battle, piece(2)) && piece(2)->team == TEAM_ENEMY);
    for (int i = 0; i < 6; i++) {
        end_round();
    }
    ck_assert_int_eq(field.battle.piece_count, 5);
    ck_assert_int_eq(odds().weights[CALL], 0);
}
