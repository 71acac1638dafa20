#include "board/field.h"

#include "content/rules_read.h"
#include "content/scenario/playable.h"
#include "match/sim.h"

static const char meadow[] = "........./........./........./........./.........";

static Command decide(Ai *ai, const Battle *battle) {
    Command command;
    while (!ai_think(ai, &field.scenario, battle, &command)) {
    }
    return command;
}

/* All of it but its end. */
static void play_turn_as(AiSetup setup) {
    Ai *ai = ai_create_from(setup, 0);
    while (field.battle.outcome == OUTCOME_NONE) {
        Command command = decide(ai, &field.battle);
        if (command.kind == COMMAND_END_TURN) {
            break;
        }
        order(command);
    }
    ai_destroy(ai);
}

static void play_turn(AiKind kind) {
    play_turn_as((AiSetup){.kind = kind});
}

TEST(a_charging_enemy_attacks_even_where_the_reaction_costs_it_more) {
    draw(meadow);
    place(TEAM_PLAYER, 0, 0, "walker hit");
    place(TEAM_ENEMY, 2, 0, "walker tap");
    begin();
    end_turn();
    play_turn(AI_TACTICIAN);
    ck_assert_int_eq(field.battle.clash_count, 1);
    ck_assert_int_lt(lead(1)->hp, lead(0)->hp);
}

TEST(greedy_walks_to_the_nearest_foe_and_uses_its_strongest_move_without_switching) {
    draw(meadow);
    place(TEAM_PLAYER, 0, 0, "tap hit wild, ember");
    place(TEAM_ENEMY, 7, 0, "sprout idle");
    begin();
    play_turn(AI_GREEDY);
    ck_assert(stands_at(0, 3, 0));
    end_round();
    play_turn(AI_GREEDY);
    ck_assert_int_eq(lead(1)->hp, FULL - 46);
}

TEST(all_make_for_the_objectives_tile) {
    for (AiKind kind = AI_GREEDY; kind < AI_KIND_COUNT; kind++) {
        draw(meadow);
        place(TEAM_PLAYER, 3, 2, "walker");
        place(TEAM_ENEMY, 2, 2, "walker");
        field.scenario.objective =
            (Objective){OBJECTIVE_SEIZE, 9, area_square(tile_at(6, 2), 1), .ward = NONE};
        begin();
        play_turn(kind);
        ck_assert_int_eq(field.battle.outcome, OUTCOME_PLAYER_WON);
    }
}

TEST(all_keep_to_their_postures) {
    for (AiKind kind = AI_GREEDY; kind < AI_KIND_COUNT; kind++) {
        draw(meadow);
        place(TEAM_PLAYER, 0, 0, "walker");
        place(TEAM_ENEMY, 8, 4, "walker")->posture = POSTURE_HOLD;
        place(TEAM_ENEMY, 3, 0, "walker")->posture = POSTURE_GUARD;
        begin();
        end_turn();
        play_turn(kind);
        ck_assert(stands_at(1, 8, 4) && stands_at(2, 3, 0));
    }
}

TEST(a_walled_in_squad_passes_its_turn) {
    for (AiKind kind = AI_RANDOM; kind < AI_KIND_COUNT; kind++) {
        draw(".#./##.");
        place(TEAM_PLAYER, 0, 0, "walker");
        place(TEAM_ENEMY, 2, 1, "walker");
        begin();
        play_turn(kind);
        end_turn();
        ck_assert(stands_at(0, 0, 0));
    }
}

TEST(all_break_a_gate_in_their_way_and_shoot_from_a_ballista) {
    for (AiKind kind = AI_GREEDY; kind < AI_KIND_COUNT; kind++) {
        draw("........./#########/.########");
        place(TEAM_PLAYER, 0, 0, "walker");
        place(TEAM_PLAYER, 0, 2, "walker");
        place(TEAM_ENEMY, 8, 0, "walker");
        place_fixture(FIXTURE_GATE, 3, 0);
        place_fixture(FIXTURE_BALLISTA, 0, 2)->range = 10;
        begin();
        play_turn(kind);
        ck_assert_int_lt(field.battle.fixtures[0].hp, 60);
        ck_assert_int_lt(lead(2)->hp, FULL);
    }
}

TEST(the_tactician_switches_to_the_element_that_bites) {
    draw(meadow);
    place(TEAM_PLAYER, 0, 0, "walker, ember");
    place(TEAM_ENEMY, 3, 0, "sprout");
    begin();
    play_turn(AI_TACTICIAN);
    ck_assert_int_eq(piece(0)->squad.lead, 1);
    ck_assert_int_lt(lead(1)->hp, FULL / 2);
}

TEST(the_tactician_attacks_from_cover) {
    draw("...../..f../.....");
    place(TEAM_PLAYER, 1, 0, "wild");
    place(TEAM_ENEMY, 2, 0, "walker");
    begin();
    play_turn(AI_TACTICIAN);
    ck_assert(stands_at(0, 2, 1));
}

TEST(the_tactician_baits_the_reaction_with_the_squad_that_can_take_it) {
    draw(meadow);
    place(TEAM_PLAYER, 3, 2, "wild");
    place(TEAM_PLAYER, 5, 2, "ember hit");
    place(TEAM_ENEMY, 4, 2, "ember");
    begin();
    lead(0)->hp = 30;
    play_turn(AI_TACTICIAN);
    ck_assert_int_eq(lead(0)->hp, 30);
    ck_assert_int_eq(lead(2)->hp, FULL - HIT - 46);
}

TEST(the_tactician_focuses_fire_to_fell_one_foe) {
    draw(meadow);
    place(TEAM_PLAYER, 4, 1, "walker");
    place(TEAM_PLAYER, 4, 3, "walker");
    place(TEAM_ENEMY, 5, 1, "walker");
    place(TEAM_ENEMY, 3, 2, "walker");
    begin();
    lead(3)->hp = 40;
    play_turn(AI_TACTICIAN);
    ck_assert(!piece_is_present(piece(3)));
}

static const AiKind THINKERS[] = {AI_TACTICIAN, AI_STRATEGIST};

TEST(those_that_think_leave_marked_tiles) {
    for (int i = 0; i < COUNT_OF(THINKERS); i++) {
        draw(meadow);
        place(TEAM_PLAYER, 5, 1, "walker");
        place_giant(3, 1);
        begin();
        lead(0)->hp = 20;
        field.battle.minds[0] = (BossMind){
            .state = 3, .tracked = NONE, .blow_count = 1, .blows = {{{{5, 0}, 2, 4}, 0, 0, false}}};
        play_turn(THINKERS[i]);
        end_turn();
        ck_assert_int_eq(lead(0)->hp, 20);
    }
}

static void compare_under_two_seeds(AiKind kind, int budget) {
    draw(meadow);
    for (int i = 0; i < 6; i++) {
        place(i % 2, 3 + i % 2 * 2, i / 2 + 1, "wild singe pivot blast, ember, sprout");
    }
    begin();
    Ai *ais[2] = {ai_create(kind, budget, 0), ai_create(kind, budget, 0)};
    while (field.battle.round < 3) {
        Battle other = field.battle;
        other.seed += 12345;
        Command a = decide(ais[0], &field.battle);
        Command b = decide(ais[1], &other);
        ck_assert(a.kind == b.kind && a.piece == b.piece &&
                  (a.kind != COMMAND_WALK || tile_equal(a.to, b.to)) &&
                  (a.kind != COMMAND_SWITCH || a.slot == b.slot));
        ck_assert(a.kind != COMMAND_MOVE || memcmp(&a.move, &b.move, sizeof a.move) == 0);
        order(a);
    }
    ai_destroy(ais[0]);
    ai_destroy(ais[1]);
}

TEST(another_battle_seed_does_not_change_a_choice) {
    compare_under_two_seeds(AI_TACTICIAN, 0);
    compare_under_two_seeds(AI_STRATEGIST, 200);
}

TEST(the_strategist_shares_out_the_targets_so_that_both_fall) {
    draw("#.###/.....");
    place(TEAM_PLAYER, 0, 1, "walker hit");
    place(TEAM_PLAYER, 3, 1, "walker hit");
    place(TEAM_ENEMY, 4, 1, "walker idle");
    place(TEAM_ENEMY, 1, 0, "walker idle");
    begin();
    lead(2)->hp = lead(3)->hp = 10;
    play_turn(AI_STRATEGIST);
    ck_assert_int_eq(field.battle.outcome, OUTCOME_PLAYER_WON);
}

TEST(the_strategist_keeps_a_frail_squad_out_of_the_enemys_reply) {
    draw("............/............");
    place(TEAM_PLAYER, 4, 0, "walker tap");
    place(TEAM_ENEMY, 7, 0, "walker hit");
    place(TEAM_ENEMY, 7, 1, "walker hit");
    begin();
    lead(0)->hp = 5;
    play_turn(AI_STRATEGIST);
    end_turn();
    play_turn(AI_GREEDY);
    ck_assert_int_eq(lead(0)->hp, 5);
}

TEST(the_strategist_pushes_a_foe_into_fire_unless_it_is_blind_to_the_ground) {
    sample_add_living_rules();
    for (int blind = 0; blind < 2; blind++) {
        draw("....../....../....*./....../......");
        place(TEAM_PLAYER, 2, 1, "walker shove");
        place(TEAM_ENEMY, 2, 2, "walker idle");
        begin();
        play_turn_as((AiSetup){AI_STRATEGIST, .blind_spots = blind << BLIND_TO_GROUND});
        ck_assert_int_eq(stands_at(1, 4, 2), !blind);
    }
}

TEST(the_tactician_beats_greedy_on_the_mirror_map_from_either_side) {
    Rules rules;
    PlayableMap map;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    ck_assert_ok(
        playable_load(&map, test_asset_path("maps/skirmish/mirror.tmx").text, &rules, &error),
        error);
    for (Team team = 0; team < TEAMS_MIN; team++) {
        SimSetup setup = {
            10, 1, {AI_GREEDY, AI_GREEDY}, {300, 300}, .difficulty = DIFFICULTY_NORMAL};
        setup.players[team] = AI_TACTICIAN;
        static Sim sim;
        for (sim_begin(&sim, &map.scenario, &setup); sim_step(&sim);) {
        }
        ck_assert_int_ge(sim.tally.wins[team], 9);
        sim_free(&sim);
    }
    playable_free(&map);
    rules_free(&rules);
}

static const AiKind PLANNERS[] = {AI_TACTICIAN, AI_STRATEGIST};

static void lay_perks(const char *rows, const char *player, int foe_x, const char *enemy) {
    sample_add_living_rules();
    draw(rows);
    place(TEAM_PLAYER, 0, 0, player);
    place(TEAM_ENEMY, foe_x, 0, enemy);
    begin();
}

TEST(an_ai_spends_a_second_switch_after_its_walk) {
    for (int i = 0; i < COUNT_OF(PLANNERS); i++) {
        lay_perks("........", "flier hit +second_switch, crush", 5, "tap");
        play_turn(PLANNERS[i]);
        ck_assert_int_eq(field.battle.outcome, OUTCOME_PLAYER_WON);
    }
}

TEST(an_ai_withdraws_out_of_reach) {
    for (int i = 0; i < COUNT_OF(PLANNERS); i++) {
        lay_perks("........", "arrow +withdraw", 6, "hit");
        play_turn(PLANNERS[i]);
        ck_assert_int_lt(lead(1)->hp, FULL);
        ck_assert(stands_at(0, 1, 0));
    }
}

TEST(an_ai_strikes_a_tercet_of_two) {
    for (int i = 0; i < COUNT_OF(PLANNERS); i++) {
        lay_perks("........", "walker +duet, walker", 2, "hit");
        piece(0)->squad.meter = 3;
        lead(1)->hp = 2 * HIT;
        play_turn(PLANNERS[i]);
        ck_assert_int_eq(field.battle.outcome, OUTCOME_PLAYER_WON);
    }
}

TEST(an_ai_that_thrives_in_fire_fights_from_it) {
    for (int i = 0; i < COUNT_OF(PLANNERS); i++) {
        lay_perks(".../.*.", "hit +thrives", 2, "tap");
        piece(1)->at = tile_at(1, 0);
        lead(0)->hp = FULL / 2;
        play_turn(PLANNERS[i]);
        ck_assert(stands_at(0, 1, 1) && lead(1)->hp < FULL);
    }
}

TEST(a_tactician_that_trails_on_beacons_walks_into_danger_for_one) {
    draw("............/............/............");
    Objective *objective = &field.scenario.objective;
    *objective =
        (Objective){OBJECTIVE_BEACONS,          20, .ward = NONE, .points = 10, .beacon_count = 2,
                    .beacons = {{0, 0}, {2, 2}}};
    place(TEAM_PLAYER, 0, 0, "walker hit");
    place(TEAM_PLAYER, 0, 2, "walker hit");
    place(TEAM_PLAYER, 0, 1, "walker hit");
    place(TEAM_ENEMY, 6, 2, "walker tap");
    int columns[2];
    for (int behind = 0; behind < 2; behind++) {
        begin();
        field.battle.scores[TEAM_PLAYER] = (int16_t)(4 * behind);
        lead(3)->hp = 1;
        end_turn();
        play_turn(AI_TACTICIAN);
        columns[behind] = piece(3)->at.x;
    }
    ck_assert_int_lt(columns[1], columns[0]);
}

TEST(the_strategist_trades_at_a_loss_only_when_its_rounds_are_running_out) {
    static const int limits[] = {30, 2};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        draw(meadow);
        field.scenario.objective.round_limit = limits[i];
        place(TEAM_PLAYER, 0, 0, "walker hit");
        place(TEAM_ENEMY, 2, 0, "walker hit")->posture = POSTURE_GUARD;
        begin();
        lead(1)->hp = lead(1)->stats[STAT_HP] *= 2;
        play_turn(AI_STRATEGIST);
        ck_assert_int_eq(field.battle.clash_count, i);
    }
}
