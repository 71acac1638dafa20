#include "bundled.h"

#include "match/sim.h"
#include "support/test.h"

TEST(the_example_mod_adds_a_fighter_and_a_boss_with_their_art) {
    Path mod = test_source_path("examples/mod");
    Rules plain = bundled_rules(NULL);
    Rules modded = bundled_rules(mod.text);
    ck_assert_int_eq(modded.counts[SECTION_FIGHTERS], plain.counts[SECTION_FIGHTERS] + 1);
    ck_assert_int_eq(modded.counts[SECTION_BOSSES], plain.counts[SECTION_BOSSES] + 1);
    assert_has_art(mod.text, "fighters",
                   modded.fighters[rules_find(&modded, SECTION_FIGHTERS, "puffcap")].art);
    assert_has_art(mod.text, "bosses",
                   modded.bosses[rules_find(&modded, SECTION_BOSSES, "gourdon")].body.art);
    rules_free(&modded);
    rules_free(&plain);
}

TEST(the_boss_of_the_example_mod_can_be_beaten_on_its_map) {
    Path mod = test_source_path("examples/mod");
    Rules rules = bundled_rules(mod.text);
    PlayableMap map =
        bundled_map(&rules, path_join(mod.text, "maps/skirmish/pumpkin-patch.tmx").text);
    ck_assert_int_eq(map.scenario.objective.kind, OBJECTIVE_BOSS);
    ck_assert(map.scenario.star_count == 1 && map.scenario.fixtures[0].kind == FIXTURE_VILLAGE);

    Sim sim;
    sim_begin(&sim, &map.scenario,
              &(SimSetup){.games = 10,
                          .seed = 1,
                          .players = {AI_GREEDY, AI_GREEDY},
                          .difficulty = DIFFICULTY_NORMAL});
    while (sim_step(&sim)) {
    }
    ck_assert_int_eq(sim.tally.unfinished, 0);
    ck_assert_int_gt(sim.tally.wins[TEAM_PLAYER], 0);
    sim_free(&sim);
    playable_free(&map);
    rules_free(&rules);
}
