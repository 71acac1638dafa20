#include "board/field.h"

#include "base/hash.h"
#include "board/threat.h"

static int count_stops(int index, int slot) {
    Reach reach;
    piece_reach(&field.scenario, &field.battle, index, slot, &reach);
    int count = 0;
    Tile tile;
    for (int cursor = 0; reach_next_stop(&reach, &cursor, &tile);) {
        count++;
    }
    return count;
}

static bool can_walk(int index, int x, int y) {
    return !refusal(command_walk(index, tile_at(x, y)));
}

TEST(three_points_go_three_steps_on_a_plain) {
    draw("........./........./........./........./........./........./........./........./"
         ".........");
    place(TEAM_PLAYER, 4, 4, "walker, flier, boots");
    place(TEAM_ENEMY, 0, 0, "walker");
    begin();
    ck_assert_int_eq(count_stops(0, 0), 25);
    ck_assert_int_eq(count_stops(0, 1), 41);
    ck_assert_int_eq(count_stops(0, 2), 41);
}

TEST(terrain_costs_what_it_asks_of_the_leads_gait) {
    draw(".f.~..");
    place(TEAM_PLAYER, 0, 0, "walker, flier");
    place(TEAM_ENEMY, 5, 0, "walker");
    begin();
    ck_assert_int_eq(count_stops(0, 0), 3);
    ck_assert_int_eq(count_stops(0, 1), 5);
}

TEST(foes_block_and_friends_can_be_passed_but_not_stopped_on) {
    draw(".....");
    place(TEAM_PLAYER, 2, 0, "walker");
    place(TEAM_PLAYER, 1, 0, "walker");
    place(TEAM_ENEMY, 3, 0, "walker");
    begin();
    ck_assert(can_walk(0, 0, 0));
    ck_assert(!can_walk(0, 1, 0));
    ck_assert(!can_walk(0, 3, 0));
    ck_assert(!can_walk(0, 4, 0));
}

TEST(a_large_piece_needs_its_whole_footprint_and_pays_its_dearest_tile) {
    draw("....../..f.#.");
    Reach reach;
    reach_begin(&reach, &field.scenario.grid,
                (Walker){{0, 0}, 2, 9, .costs = sample_rules()->step_costs[GAIT_FOOT]});
    reach_flood(&reach);
    ck_assert_int_eq(reach_spent(&reach, tile_at(1, 0)), 2);
    ck_assert_int_eq(reach_spent(&reach, tile_at(2, 0)), 4);
    ck_assert_int_eq(reach_spent(&reach, tile_at(3, 0)), NONE);
    ck_assert_int_eq(reach_spent(&reach, tile_at(0, 1)), NONE);
}

TEST(a_stranded_lead_wades_one_tile_over_anything_but_walls) {
    draw("~~~~./~#~~.");
    place(TEAM_PLAYER, 1, 0, "flier, walker");
    place(TEAM_ENEMY, 2, 0, "flier");
    begin();
    ck_assert_contains(refusal(command_switch(0, 1)), "cannot stand");
    end_turn();
    use(1, "drag", 0);
    end_turn();
    ck_assert_int_eq(piece(0)->squad.lead, 1);
    ck_assert(can_walk(0, 0, 0));
    ck_assert_int_eq(count_stops(0, 1), 2);
}

static void assert_path_costs_what_is_charged(const Reach *reach, const Grid *grid, Tile goal) {
    Tile path[400];
    int length = reach_path(reach, goal, path, COUNT_OF(path));
    int cost = 0;
    for (int i = 1; i < length; i++) {
        ck_assert(area_distance(area_square(path[i - 1], 1), area_square(path[i], 1)) == 1);
        cost += reach->walker.costs[grid_terrain(grid, path[i])];
    }
    ck_assert(tile_equal(path[0], reach->walker.from) && tile_equal(path[length - 1], goal));
    ck_assert_int_eq(cost, reach_spent(reach, goal));
}

TEST(the_points_charged_equal_the_cost_of_the_path) {
    static const uint8_t costs[UINT8_MAX + 1] = {1, 1, 2, 3, STEP_COST_MAX, 0};
    uint8_t cells[30 * 30];
    Grid grid = {30, 30, cells};
    Random random = {1};
    for (int attempt = 0; attempt < 10; attempt++) {
        for (int i = 0; i < COUNT_OF(cells); i++) {
            cells[i] = (uint8_t)random_below(&random, 6);
        }
        Reach reach;
        reach_begin(&reach, &grid,
                    (Walker){{15, 15}, 1, attempt == 0 ? 1000 : 2 * attempt, .costs = costs});
        reach_flood(&reach);
        Tile tile;
        for (int cursor = 0; reach_next_stop(&reach, &cursor, &tile);) {
            assert_path_costs_what_is_charged(&reach, &grid, tile);
        }
        reach_free(&reach);
    }
}

TEST(a_walk_takes_the_path_that_was_shown) {
    draw(".f../..../....");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 3, 2, "walker");
    begin();
    Reach reach;
    Tile path[PATH_TILES_MAX];
    piece_reach(&field.scenario, &field.battle, 0, 0, &reach);
    ck_assert_int_eq(reach_path(&reach, tile_at(2, 1), path, PATH_TILES_MAX), 4);
    walk(0, 2, 1);
    for (int i = 0; i < 3; i++) {
        ck_assert_int_eq(field.events.items[i].kind, EVENT_STEP);
        ck_assert(tile_equal(field.events.items[i].tile, path[i + 1]));
    }
}

TEST(the_danger_zone_counts_every_lead_that_a_foe_could_switch_to) {
    draw("............");
    place(TEAM_PLAYER, 11, 0, "walker");
    place(TEAM_ENEMY, 0, 0, "walker, flier arrow");
    begin();
    bool tiles[12] = {0};
    threat_to_team(&field.scenario, &field.battle, TEAM_PLAYER, tiles);
    ck_assert(tiles[7]);
    ck_assert(!tiles[8]);
}
