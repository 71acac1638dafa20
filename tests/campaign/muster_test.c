#include "campaign/muster.h"

#include "campaign/sample_campaign.h"

TEST(the_suggestion_follows_the_map_and_hands_out_its_items) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    Id coal = sample_id(sample, SECTION_ITEMS, "coal");
    party_assign(party, NEWT, (Post){0, 0});
    party_add_item(party, &sample->rules, coal);
    muster_suggest(party, &sample->map.scenario);
    ck_assert_mem_eq(&party->squads[0], (&(Lineup){{FOX, CRAB, ELK}, 3}), sizeof(Lineup));
    ck_assert_mem_eq(&party->squads[1], (&(Lineup){{GULL, NEWT}, 2}), sizeof(Lineup));
    ck_assert_int_eq(party->heroes[NEWT].loadout.item, coal);
    sample_close(sample);
}

TEST(the_suggestion_gives_an_elements_item_only_to_those_who_use_the_element) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    Id coal = sample_id(sample, SECTION_ITEMS, "coal");
    for (int i = 0; i < 4; i++) {
        party_add_item(party, &sample->rules, coal);
    }
    muster_suggest(party, &sample->map.scenario);
    ck_assert_int_eq(party->heroes[FOX].loadout.item, coal);
    ck_assert_int_eq(party->heroes[GULL].loadout.item, NONE);
    ck_assert_int_eq(party_spare(party, coal), 2);
    sample_close(sample);
}

TEST(filling_prefers_an_element_that_the_squad_lacks) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    party_set_squad_count(party, 1);
    sample->map.scenario.placements[0].member_count = 1;
    sample->map.scenario.placement_count = 1;
    muster_fill(party, &sample->map.scenario);
    ck_assert_int_eq(party_post(party, FOX).slot, 0);
    ck_assert_int_eq(party_post(party, GULL).squad, 0);
    ck_assert_int_eq(party_post(party, ELK).squad, 0);
    sample_close(sample);
}

TEST(an_empty_squad_is_given_a_member_of_a_full_one) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    party->hero_count = 3;
    muster_suggest(party, &sample->map.scenario);
    ck_assert_int_eq(party->squads[0].count, 2);
    ck_assert_int_eq(party->squads[1].count, 1);
    sample_close(sample);
}

TEST(arriving_fills_gaps_from_the_bench_and_moves_nobody_else) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    party_assign(party, NEWT, (Post){0, 0});
    party_assign(party, FOX, (Post){1, 0});
    muster_arrive(party, &sample->map.scenario);
    ck_assert(party->squads[0].heroes[0] == NEWT && party->squads[1].heroes[0] == FOX);
    ck_assert_int_eq(party->squads[0].count + party->squads[1].count, 5);
    sample_close(sample);
}

TEST(arriving_leaves_a_new_squad_empty_rather_than_split_an_old_one) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    party->hero_count = 3;
    party->squads[0] = (Lineup){{ELK, FOX, CRAB}, 3};
    muster_arrive(party, &sample->map.scenario);
    ck_assert_mem_eq(&party->squads[0], (&(Lineup){{ELK, FOX, CRAB}, 3}), sizeof(Lineup));
    ck_assert_ptr_nonnull(party_march_refusal(party));
    sample_close(sample);
}

TEST(a_squad_that_a_chapter_has_no_room_for_stays_together_through_a_save) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    party->squads[0] = (Lineup){{ELK}, 1};
    party->squads[1] = (Lineup){{NEWT, FOX}, 2};
    party_set_squad_count(party, 1);
    muster_arrive(party, &sample->map.scenario);
    ck_assert(party->squads[0].count == 3 && !party_marches(party, FOX));
    sample_save_and_load(sample);
    ck_assert_int_eq(party->squad_count, 2);
    ck_assert_mem_eq(&party->squads[1], (&(Lineup){{NEWT, FOX}, 2}), sizeof(Lineup));
    sample_close(sample);
}

TEST(the_party_takes_the_players_places_but_not_the_wards) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    Scenario *scenario = &sample->map.scenario;
    Error error;
    scenario->objective.ward = 0;
    ck_assert(!muster_check(scenario, 2, &error));
    ck_assert_ok(muster_check(scenario, 1, &error), error);
    party_set_squad_count(party, 1);
    party_assign(party, ELK, (Post){0, 0});
    hero_gain(&sample->rules, &party->heroes[ELK], 300);
    muster_field(party, scenario);
    sample_start(sample, 1, DIFFICULTY_NORMAL);
    const Piece *pieces = sample->history.now.pieces;
    ck_assert_int_eq(pieces[0].squad.count, 3);
    ck_assert_int_eq(pieces[1].squad.count, 1);
    ck_assert_int_eq(pieces[1].squad.members[0].fighter,
                     sample_id(sample, SECTION_FIGHTERS, "elk"));
    ck_assert_int_eq(pieces[1].squad.members[0].level, 13);
    sample_close(sample);
}
