#include "walker.h"

#include "expedition/battle.h"
#include "match/expedition_session.h"
#include "match/expedition_sim.h"
#include "match/match.h"

static Scenario scenario_of(const Expedition *run) {
    Scenario scenario;
    Error error;
    ck_assert_ok(expedition_scenario(&scenario, run, &error), error);
    return scenario;
}

TEST(the_wounded_take_the_field_as_they_left_it_and_the_fallen_do_not) {
    static Match match;
    Expedition run = run_at(PHASE_BATTLE, 3);
    run.health[0] = 0;
    run.relics[run.relic_count++] = id_of(SECTION_RELICS, "spyglass");
    for (int health = 1; health <= HEALTH_FULL; health += 3) {
        run.health[1] = health;
        Scenario scenario = scenario_of(&run);
        match_begin_battle(&match, &scenario, (BattleSetup){.difficulty = DIFFICULTY_NORMAL});
        const Squad *squad = &match_battle(&match)->pieces[0].squad;
        ck_assert_int_eq(squad->count, 2);
        ck_assert_int_eq(squad->members[0].hp, expedition_hero_hp(&run, 1));
        ck_assert(relics_have(&squad->relics, run.relics[0]));

        BattleResult result = expedition_result(&run, match_history(&match));
        ck_assert(!result.is_won && result.health[0] == NONE && result.health[2] == HEALTH_FULL);
        run.health[1] = result.health[1];
        ck_assert_int_eq(squad->members[0].hp, expedition_hero_hp(&run, 1));
        scenario_free(&scenario);
    }
    match_free(&match);
}

static uint64_t hash_of_foes_and_ground(const Expedition *run) {
    Scenario scenario = scenario_of(run);
    uint64_t hash = 0;
    for (int i = 0; i < scenario.grid.width * scenario.grid.height; i++) {
        hash = hash_mix(hash, scenario.grid.cells[i]);
    }
    for (int i = 0; i < scenario.placement_count; i++) {
        const Placement *foe = &scenario.placements[i];
        if (foe->team == TEAM_ENEMY) {
            hash = HASH_FIELDS(hash, foe->at.x, foe->at.y, foe->members[0].fighter);
        }
    }
    scenario_free(&scenario);
    return hash;
}

TEST(arranging_the_party_changes_neither_the_ground_nor_the_foes) {
    for (int seed = 0; seed < 12; seed++) {
        Expedition run = run_at(PHASE_MUSTER, seed);
        uint64_t before = hash_of_foes_and_ground(&run);
        for (int hero = 0; hero < run.party.hero_count; hero++) {
            decide(&run, (Decision){DECIDE_ASSIGN, hero, .post = BENCH});
            if (hero == SQUAD_SIZE) {
                ck_assert_uint_eq(hash_of_foes_and_ground(&run), before);
            }
        }
        ck_assert_ptr_nonnull(expedition_refusal(&run, &(Decision){.kind = DECIDE_FIGHT}));
    }
}

/* With a party so strong that its reactions alone fell whatever comes. */
TEST(standing_still_wins_no_battle_with_any_group) {
    static Match match;
    const ExpeditionData *data = game_data();
    match.is_silent = true;
    match.seats[TEAM_ENEMY] = seat_computer(EXPEDITION_ENEMY, 0, 0);
    for (int group = 0; group < data->group_count; group++) {
        Expedition run = run_at(PHASE_BATTLE, group);
        Stop *stop = &run.map.rows[0].stops[run.map.rows[0].taken];
        stop->group = group;
        stop->battle = (MapKind)(group % MAP_KIND_COUNT);
        if (!(data->groups[group].kinds >> stop->battle & 1)) {
            stop->battle = (MapKind)lowest_bit(data->groups[group].kinds);
        }
        for (int hero = 0; hero < run.party.hero_count && data->groups[group].boss == NONE;
             hero++) {
            run.party.heroes[hero].loadout.level = 30;
        }
        Scenario scenario = scenario_of(&run);
        Error error;
        match_begin_battle(&match, &scenario, (BattleSetup){1, .difficulty = DIFFICULTY_NORMAL});
        while (match_run(&match, &error) && match_awaits(&match, SEAT_PERSON)) {
            ck_assert_pstr_eq(match_give(&match, &(Command){.kind = COMMAND_END_TURN}, 1), NULL);
        }
        ck_assert_msg(match_battle(&match)->outcome == OUTCOME_ENEMY_WON, "%s on %s",
                      data->groups[group].label.id, scenario.name);
        scenario_free(&scenario);
    }
    match_free(&match);
}

TEST(the_computers_runs_are_the_same_on_any_number_of_threads) {
    ExpeditionSimResult results[2];
    Error error;
    for (int i = 0; i < 2; i++) {
        ExpeditionSimSetup setup = {3, 5, {.kind = AI_HASTY}, .threads = 1 + 2 * i};
        ck_assert_ok(expedition_sim_play(game_data(), &setup, &results[i], &error), error);
    }
    ck_assert_int_ge(results[0].all.battles, 3);
    ck_assert_int_eq(results[0].all.losses + results[0].wins, 3);
    ck_assert_mem_eq(&results[0].all, &results[1].all, sizeof(FightTally));
    ck_assert_mem_eq(results[0].heroes, results[1].heroes,
                     (size_t)game_rules()->counts[SECTION_FIGHTERS] * sizeof(Uptake));
    expedition_sim_free(&results[0]);
    expedition_sim_free(&results[1]);
}

TEST(travellers_find_a_keeper_on_their_flag_and_no_foe_sits_out_the_beacons) {
    for (int seed = 0; seed < 10; seed++) {
        Expedition run = run_at(PHASE_BATTLE, seed);
        Stop *stop = &run.map.rows[0].stops[run.map.rows[0].taken];
        stop->battle = seed % 2 ? MAP_KIND_PROTECT : MAP_KIND_BEACONS;
        Scenario scenario = scenario_of(&run);
        int keepers = 0;
        int idle = 0;
        for (int i = 0; i < scenario.placement_count; i++) {
            keepers += area_contains(scenario.objective.goal, scenario.placements[i].at);
            idle += scenario.placements[i].posture != POSTURE_CHARGE;
        }
        ck_assert_int_eq(keepers, area_tile_count(scenario.objective.goal));
        ck_assert_int_eq(idle, seed % 2);
        scenario_free(&scenario);
    }
}
