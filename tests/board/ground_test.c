/* The living ground. */
#include "board/field.h"

#include "base/text.h"
#include "board/forecast.h"
#include "board/ground.h"

/* The player's walker is on 0, 0, and the enemy's is at the given tile. */
static void lay(const char *rows, int foe_x, int foe_y) {
    sample_add_living_rules();
    draw(rows);
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, foe_x, foe_y, "walker");
}

static Command aim_command(const char *move, int x, int y) {
    return command_aim(0, move_command(0, move, 1).move.slot, tile_at(x, y));
}

static void aim(const char *move, int x, int y) {
    order(aim_command(move, x, y));
}

static void assert_row(int y, const char *expected) {
    char row[32] = "";
    for (int x = 0; x < field.scenario.grid.width; x++) {
        row[x] = ".f~#*=hsa"[battle_terrain(&field.scenario, &field.battle, tile_at(x, y))];
    }
    ck_assert_str_eq(row, expected);
}

TEST(fire_spreads_a_tile_a_round_as_marked_and_leaves_ash) {
    lay(".fff.f/......", 5, 1);
    begin();
    aim("torch", 1, 0);
    ck_assert_int_eq(ground_next(&field.scenario, &field.battle, tile_at(2, 0)),
                     sample_id(SECTION_TERRAIN, "fire"));
    ck_assert_int_eq(ground_next(&field.scenario, &field.battle, tile_at(3, 0)), NONE);
    end_turn();
    assert_row(0, ".*ff.f");
    end_turn();
    static const char *const rounds[] = {".**f.f", ".a**.f", ".aa*.f", ".aaa.f"};
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        assert_row(0, rounds[i]);
        end_round();
    }
    ck_assert_int_eq(field.battle.changes.timed_count, 0);
}

TEST(the_second_team_has_as_long_before_its_fire_spreads_as_the_first) {
    lay("..ff.", 4, 0);
    begin();
    end_turn();
    order(command_aim(1, move_command(1, "torch", 0).move.slot, tile_at(3, 0)));
    end_turn();
    assert_row(0, "..f*.");
    end_turn();
    assert_row(0, "..**.");
}

TEST(fire_hurts_whoever_ends_a_turn_in_it_but_its_own_kind) {
    lay("**..", 3, 0);
    place(TEAM_PLAYER, 1, 0, "ember");
    begin();
    end_turn();
    ck_assert_int_eq(lead(0)->hp, FULL - FULL / 8);
    ck_assert_int_eq(lead(2)->hp, FULL);
}

TEST(a_move_strikes_the_ground_under_its_target_even_if_it_misses_but_a_reaction_does_not) {
    lay("ff", 1, 0);
    begin();
    lead(1)->moves[0] = sample_id(SECTION_MOVES, "torch");
    field.dice.luck[ROLL_HIT] = false;
    use(0, "wild_torch", 1);
    ck_assert_int_eq(lead(1)->hp, FULL);
    ck_assert(find_event(&field.events, EVENT_MOVE, CAUSE_REACTION, 1));
    assert_row(0, "f*");
}

TEST(a_boss_is_hurt_by_the_worst_of_the_tiles_under_it) {
    sample_add_living_rules();
    draw("..../...*");
    place(TEAM_PLAYER, 0, 0, "walker");
    place_giant(2, 0);
    begin();
    ck_assert_int_eq(ground_worst_hazard(&field.scenario, &field.battle, piece(1)),
                     sample_id(SECTION_TERRAIN, "fire"));
    ck_assert_int_eq(ground_worst_hazard(&field.scenario, &field.battle, piece(0)), NONE);
    ck_assert_int_eq(ground_harm(&field.scenario, &field.battle, piece(1)),
                     (lead(1)->hp / 8 / 4 + 1) / 2);
}

TEST(sparse_ground_burns_by_a_move_and_not_by_a_neighbour) {
    lay(".ff...", 5, 0);
    ((Terrain *)&sample_rules()->terrain[sample_id(SECTION_TERRAIN, "forest")])->sparse = true;
    begin();
    aim("torch", 1, 0);
    ck_assert_int_eq(ground_next(&field.scenario, &field.battle, tile_at(2, 0)), NONE);
    end_round();
    assert_row(0, ".*f...");
}

TEST(water_puts_a_fire_out) {
    lay(".*f.", 3, 0);
    begin();
    aim("splash", 1, 0);
    end_round();
    assert_row(0, ".af.");
}

TEST(ice_is_a_bridge_at_once_and_melts_in_time_or_by_fire) {
    lay(".~..../~~....", 5, 1);
    begin();
    Reach reach;
    piece_reach(&field.scenario, &field.battle, 0, 0, &reach);
    ck_assert(!reach_can_stop(&reach, tile_at(2, 0)));
    aim("frost", 1, 0);
    piece_reach(&field.scenario, &field.battle, 0, 0, &reach);
    ck_assert(reach_can_stop(&reach, tile_at(2, 0)));
    end_round();
    ck_assert_int_eq(ground_next(&field.scenario, &field.battle, tile_at(1, 0)),
                     sample_id(SECTION_TERRAIN, "water"));
    aim("frost", 0, 1);
    end_round();
    assert_row(0, ".~....");
    aim("torch", 0, 1);
    assert_row(1, "~~....");
}

TEST(ice_that_the_map_was_drawn_with_stays) {
    lay(".=.", 2, 0);
    begin();
    for (int i = 0; i < 4; i++) {
        end_round();
    }
    assert_row(0, ".=.");
}

TEST(a_pushed_piece_slides_over_ice_and_into_the_water_beyond) {
    lay("..====~.", 1, 0);
    begin();
    Command shove = move_command(0, "shove", 1);
    Forecast forecast;
    forecast_command(&field.scenario, &field.battle, &shove, &forecast);
    order(shove);
    ck_assert(stands_at(1, 6, 0));
    ck_assert_int_eq(lead(1)->hp, FULL - HIT - FULL / 4);
    const SideForecast *foe = &forecast.exchanges[0].sides[1];
    ck_assert(tile_equal(foe->at, tile_at(6, 0)));
    ck_assert_int_eq(foe->hp_least_ordinary, lead(1)->hp);
    ck_assert_int_eq(foe->harm, FULL / 4);
}

TEST(water_does_not_hurt_a_flier_that_is_pushed_over_it) {
    lay("..~~", 1, 0);
    field.scenario.placements[1].members[0] = sample_loadout("flier");
    begin();
    use(0, "shove", 1);
    ck_assert(stands_at(1, 3, 0));
    ck_assert_int_eq(lead(1)->hp, FULL - HIT);
}

TEST(a_spark_arcs_from_piece_to_piece_in_the_water_and_the_forecast_knows) {
    lay(".~~~~~/..~...", 1, 0);
    place(TEAM_PLAYER, 2, 1, "flier");
    place(TEAM_ENEMY, 3, 0, "flier");
    place(TEAM_ENEMY, 4, 0, "sprout");
    place(TEAM_ENEMY, 1, 1, "walker");
    begin();
    Command bolt = move_command(0, "bolt", 1);
    Forecast forecast;
    forecast_command(&field.scenario, &field.battle, &bolt, &forecast);
    order(bolt);
    static const int expected[] = {FULL - HIT, FULL - FULL / 6, FULL - FULL / 6, FULL, FULL};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        ck_assert_int_eq(lead(1 + i)->hp, expected[i]);
    }
    ck_assert_int_eq(forecast.count, 3);
    for (int i = 1; i < forecast.count; i++) {
        ck_assert(forecast.exchanges[i].bystander);
        ck_assert_double_eq_tol(forecast.exchanges[i].sides[1].hp_mean, lead(1 + i)->hp, 1e-9);
    }
}

TEST(cover_grows_on_an_empty_tile_but_never_under_a_foe) {
    lay("...", 2, 0);
    begin();
    use(0, "seed", 1);
    assert_row(0, "...");
    end_round();
    aim("seed", 1, 0);
    assert_row(0, ".f.");
}

TEST(an_aim_needs_an_empty_tile_in_range_that_the_move_would_change) {
    lay(".~ff/f...", 0, 1);
    begin();
    ck_assert_contains(refusal(aim_command("torch", 1, 0)), "nothing");
    ck_assert_contains(refusal(aim_command("torch", 0, 1)), "nothing");
    ck_assert_contains(refusal(aim_command("torch", -1, 0)), "nothing");
    ck_assert_contains(refusal(aim_command("torch", 3, 0)), "range");
}

TEST(an_area_move_aimed_at_a_tile_strikes_the_ground_and_the_foes_around_it) {
    lay("..fff", 4, 0);
    begin();
    Command bomb = aim_command("firebomb", 3, 0);
    Forecast forecast;
    forecast_command(&field.scenario, &field.battle, &bomb, &forecast);
    ck_assert_int_eq(forecast.tile_count, 3);
    ck_assert_int_eq(forecast.exchanges[0].sides[1].harm, FULL / 8);
    order(bomb);
    assert_row(0, "..***");
    ck_assert_int_eq(lead(1)->hp, FULL - HIT * 3 / 4);
}

TEST(a_house_falls_when_its_hp_is_gone) {
    lay(".h..", 3, 0);
    begin();
    aim("hit", 1, 0);
    ck_assert_int_eq(ground_hp(&field.scenario, &field.battle, tile_at(1, 0)), 60 - 42);
    end_round();
    aim("hit", 1, 0);
    assert_row(0, ".a..");
}

TEST(a_spring_heals_whoever_ends_a_turn_in_it) {
    lay("s.", 1, 0);
    begin();
    lead(0)->hp = 1;
    end_turn();
    ck_assert_int_eq(lead(0)->hp, 1 + FULL / 4);
}

TEST(the_largest_map_burns_from_end_to_end_and_loses_no_change) {
    lay("..", 1, 0);
    Grid *grid = &field.scenario.grid;
    int tiles = GRID_SIZE_MAX * GRID_SIZE_MAX;
    *grid = (Grid){GRID_SIZE_MAX, GRID_SIZE_MAX, arena_alloc(&field.scenario.arena, tiles, 1)};
    memset(grid->cells + GRID_SIZE_MAX, sample_id(SECTION_TERRAIN, "forest"),
           tiles - GRID_SIZE_MAX);
    grid->cells[tiles / 2 + GRID_SIZE_MAX / 2] = (uint8_t)sample_id(SECTION_TERRAIN, "fire");
    field.scenario.objective.round_limit = ROUND_LIMIT_MAX;
    begin();
    while (field.battle.changes.timed_count > 0) {
        end_round();
    }
    int ash = 0;
    for (int i = 0; i < tiles; i++) {
        ash += text_equal(
            ground_at(&field.scenario, &field.battle, tile_at(i % GRID_SIZE_MAX, i / GRID_SIZE_MAX))
                ->label.id,
            "ash");
    }
    ck_assert_int_eq(ash, tiles - GRID_SIZE_MAX);
    ck_assert_int_eq(field.battle.round, 1 + GRID_SIZE_MAX + 1);
}

TEST(an_arc_takes_an_eighth_of_its_share_from_a_boss) {
    lay(".~~~../..~~..", 1, 0);
    place_giant(2, 0);
    begin();
    int full = lead(2)->hp;
    order(move_command(0, "bolt", 1));
    ck_assert_int_eq(full - lead(2)->hp, (full / 6 / 4 + 1) / 2);
}
