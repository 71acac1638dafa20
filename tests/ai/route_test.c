#include "board/field.h"

#include <string.h>

#include "ai/ai.h"
#include "base/memory.h"
#include "board/route.h"

/* Whether the enemy gets to a fight within so many rounds, while the player stands still. */
static bool enemy_fights_within(AiKind kind, int rounds) {
    Ai *ai = ai_create(kind, 0, 0);
    begin();
    while (field.battle.clash_count == 0 && field.battle.round <= rounds &&
           field.battle.outcome == OUTCOME_NONE) {
        Command command;
        if (field.battle.turn == TEAM_PLAYER) {
            end_turn();
        } else if (ai_think(ai, &field.scenario, &field.battle, &command)) {
            order(command);
        }
    }
    ai_destroy(ai);
    return field.battle.clash_count > 0;
}

/* One corridor that winds through every second row, from the top left corner. */
static void draw_maze(int width, int height) {
    char *rows = memory_alloc(height, width + 1);
    for (int y = 0; y < height; y++) {
        char *row = rows + y * (width + 1);
        memset(row, y % 2 ? '#' : '.', width);
        row[y % 4 == 1 ? width - 1 : 0] = '.';
        row[width] = y < height - 1 ? '/' : '\0';
    }
    draw(rows);
    free(rows);
}

static void place_gate(int x, int y, int hp) {
    Fixture *gate = place_fixture(FIXTURE_GATE, x, y);
    gate->hp = hp;
}

TEST(a_route_holds_through_a_maze_of_the_largest_size) {
    enum { WIDTH = GRID_SIZE_MAX, HEIGHT = GRID_SIZE_MAX - 3 };
    draw_maze(WIDTH, HEIGHT);
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, WIDTH - 1, HEIGHT - 1, "walker");
    begin();
    Goals goals = {0};
    goals_add_foes(&goals, &field.battle, piece(0));
    Route route;
    route_find(&route, &field.scenario, &field.battle, piece(0), 0, &goals);
    ck_assert_int_eq(route_remaining(&route, piece(0)->at),
                     (HEIGHT + 1) / 2 * (WIDTH - 1) + HEIGHT - 1);
    route_free(&route);
    free(goals.items);
}

TEST(all_walk_away_from_a_foe_to_get_around_a_long_wall) {
    for (AiKind kind = AI_GREEDY; kind < AI_KIND_COUNT; kind++) {
        draw_maze(50, 3);
        field.scenario.objective.round_limit = 60;
        place(TEAM_PLAYER, 0, 0, "walker idle");
        place(TEAM_ENEMY, 0, 2, "walker tap");
        ck_assert(enemy_fights_within(kind, 40));
    }
}

TEST(all_go_around_friends_that_hold_a_ford) {
    for (AiKind kind = AI_GREEDY; kind < AI_KIND_COUNT; kind++) {
        draw("......./..###../..###../.......");
        place(TEAM_PLAYER, 0, 0, "walker");
        place(TEAM_ENEMY, 6, 0, "walker tap");
        for (int x = 2; x <= 4; x++) {
            place(TEAM_ENEMY, x, 0, "walker")->posture = POSTURE_HOLD;
        }
        ck_assert(enemy_fights_within(kind, 6));
    }
}

TEST(all_take_a_far_gap_rather_than_batter_a_strong_gate) {
    for (AiKind kind = AI_GREEDY; kind < AI_KIND_COUNT; kind++) {
        draw("........../.########./..........");
        place(TEAM_PLAYER, 0, 0, "walker idle");
        place(TEAM_ENEMY, 0, 2, "walker hit");
        place_gate(0, 1, 999);
        ck_assert(enemy_fights_within(kind, 8));
        ck_assert_int_eq(field.battle.fixtures[0].hp, 999);
    }
}

TEST(a_gate_is_a_wall_to_a_squad_that_cannot_hurt_it) {
    draw("........../.########./..........");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 0, 2, "walker idle");
    place_gate(0, 1, 1);
    ck_assert(!enemy_fights_within(AI_GREEDY, 8));
    ck_assert_int_eq(piece_distance(piece(0), piece(1)), 1);
}

TEST(an_archer_steps_back_to_break_the_only_gate) {
    for (AiKind kind = AI_GREEDY; kind < AI_KIND_COUNT; kind++) {
        draw("...........");
        place(TEAM_PLAYER, 0, 0, "walker idle");
        place(TEAM_ENEMY, 8, 0, "walker arrow");
        place_gate(7, 0, 1);
        ck_assert(enemy_fights_within(kind, 6));
    }
}

TEST(the_tactician_switches_to_the_member_that_can_hurt_the_only_gate) {
    draw("...........");
    place(TEAM_PLAYER, 0, 0, "walker");
    place(TEAM_ENEMY, 8, 0, "walker idle, walker tap");
    place_gate(7, 0, 1);
    ck_assert(enemy_fights_within(AI_TACTICIAN, 6));
}

TEST(with_no_way_all_make_for_the_trigger_that_opens_one) {
    for (AiKind kind = AI_GREEDY; kind < AI_KIND_COUNT; kind++) {
        draw("..#......");
        place(TEAM_PLAYER, 0, 0, "walker idle");
        place(TEAM_ENEMY, 3, 0, "walker hit");
        Trigger *lever = add_trigger(TRIGGER_ENTERED);
        lever->team = TEAM_ENEMY;
        lever->area = area_square(tile_at(8, 0), 1);
        add_tile_change(lever, area_square(tile_at(2, 0), 1), field.scenario.grid.cells[0]);
        ck_assert(enemy_fights_within(kind, 7));
    }
}

TEST(of_equally_short_paths_the_harmless_one_is_taken) {
    const Tile corners[] = {{1, 0}, {0, 1}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        draw("../..");
        place(TEAM_PLAYER, 0, 0, "walker");
        begin();
        Reach reach;
        piece_reach(&field.scenario, &field.battle, 0, 0, &reach);
        Zone trail = {.core = area_square(corners[i], 1)};
        reach_avoid(&reach, trail);
        ck_assert(!reach_path_crosses(&reach, tile_at(1, 1), trail));
        ck_assert(!reach_path_hurts(&reach, tile_at(1, 1)));
        ck_assert(reach_path_hurts(&reach, corners[i]));
    }
}

TEST(a_charging_squad_attacks_a_foe_whose_answer_would_fell_it) {
    draw(".....");
    place(TEAM_PLAYER, 0, 0, "walker hit");
    place(TEAM_ENEMY, 1, 0, "walker tap");
    begin();
    lead(1)->hp = 1;
    end_turn();
    Ai *ai = ai_create(AI_TACTICIAN, 0, 0);
    Command command = {.kind = COMMAND_WAIT};
    while (!ai_think(ai, &field.scenario, &field.battle, &command)) {
    }
    ai_destroy(ai);
    ck_assert_int_eq(command.kind, COMMAND_MOVE);
}
