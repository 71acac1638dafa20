/* The strategist's own models, held against the engine on generated maps. */
#include "support/test.h"

#include "ai/advice.h"
#include "ai/ai.h"
#include "ai/strategist/chart.h"
#include "content/rules_read.h"
#include "content/scenario/generated.h"

typedef void Check(const Scenario *scenario, const Battle *battle);

/* Calls `check` as each turn begins, in a game between two hurried strategists. */
static void play_checking(const Rules *rules, MapKind kind, uint64_t seed, Check *check) {
    static Battle battle;
    Scenario scenario;
    Error error;
    ck_assert_ok(
        generated_scenario(&scenario, rules, (MapRequest){kind, seed, .level = 12}, &error), error);
    battle_start(&battle, &scenario, &(BattleSetup){seed, .difficulty = DIFFICULTY_NORMAL}, NULL);
    Ai *ai = ai_create(AI_STRATEGIST, 10, 0);
    while (battle.outcome == OUTCOME_NONE) {
        Command command;
        if (ai_think(ai, &scenario, &battle, &command)) {
            ck_assert_pstr_eq(battle_refusal(&scenario, &battle, &command), NULL);
            battle_apply(&scenario, &battle, &command, NULL, NULL);
            if (command.kind == COMMAND_END_TURN) {
                check(&scenario, &battle);
            }
        }
    }
    ai_destroy(ai);
    scenario_free(&scenario);
}

static void check_on_every_kind_of_map(Check *check) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        play_checking(&rules, kind, 7 + kind, check);
    }
    rules_free(&rules);
}

static void compare_reaches(const Scenario *scenario, const Battle *battle) {
    static Chart chart;
    chart_draw(&chart, scenario, battle, tile_at(0, 0));
    chart_update(&chart, battle);
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (!piece_is_ready(battle, piece) || piece_keeps_post(scenario, piece)) {
            continue;
        }
        Obstacles obstacles;
        TileSet charted;
        Reach real;
        chart_find_obstacles(&chart, battle, piece->team, &obstacles);
        chart_flood(&chart, &obstacles, chart_mover(&chart, piece, piece->squad.lead), &charted);
        piece_reach(scenario, battle, i, piece->squad.lead, &real);
        for (int n = 0; n < area_tile_count(chart.window); n++) {
            Tile tile = area_tile(chart.window, n);
            int there = battle_piece_at(battle, tile);
            bool stops =
                tile_set_has(&charted, chart_tile(&chart, tile)) && (there == NONE || there == i);
            if (stops != reach_can_stop(&real, tile)) {
                ck_abort_msg("piece %d differs on %d,%d", i, tile.x, tile.y);
            }
        }
    }
}

TEST(its_commands_are_legal_and_its_chart_gives_the_engines_reach) {
    check_on_every_kind_of_map(compare_reaches);
}

static void follow_advice(const Scenario *scenario, const Battle *battle) {
    static Battle copy;
    Advice *advice = advice_begin(scenario, battle, 5);
    while (!advice_think(advice)) {
    }
    Plan plans[PIECES_MAX];
    int count = advice_plans(advice, plans);
    advice_free(advice);
    ck_assert_int_le(abs(battle_standing(scenario, battle, TEAM_PLAYER)), STANDING_MAX);
    ck_assert_int_eq(battle_standing(scenario, battle, TEAM_PLAYER),
                     -battle_standing(scenario, battle, TEAM_ENEMY));
    if (count > 0) {
        Command commands[PLAN_COMMANDS_MAX];
        battle_copy(&copy, battle);
        plan_commands(&copy, &plans[0], commands);
        ck_assert(commands[0].kind == COMMAND_VOLLEY ||
                  !battle_refusal(scenario, &copy, &commands[0]));
    }
}

TEST(advice_starts_with_a_legal_order_and_one_sides_standing_mirrors_the_others) {
    check_on_every_kind_of_map(follow_advice);
}
