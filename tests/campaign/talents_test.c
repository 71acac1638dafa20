#include "campaign/talents.h"

#include "campaign/muster.h"
#include "campaign/sample_campaign.h"

TEST(a_talent_is_owed_from_its_level_until_it_is_picked) {
    SampleCampaign *sample = sample_open();
    const Rules *rules = &sample->rules;
    Party *party = &sample->progress.party;
    ck_assert_int_eq(talents_first_owed(party, rules), NONE);
    ck_assert_contains(talent_refusal(party, rules, FOX, 0), "higher level");
    hero_gain(rules, &party->heroes[FOX], 500);
    ck_assert_int_eq(talents_count_owed(party, rules), 2);
    Id stout = sample_id(sample, SECTION_TALENTS, "stout");
    talent_pick(party, rules, FOX, 0, stout);
    sample_save_and_load(sample);
    ck_assert_int_eq(talent_picked(rules, &party->heroes[FOX], 0), stout);
    ck_assert_int_eq(talent_owed(rules, &party->heroes[FOX]), 1);
    sample_close(sample);
}

TEST(a_pick_is_changed_for_nothing_until_it_is_tried_and_then_for_gold) {
    SampleCampaign *sample = sample_open();
    const Rules *rules = &sample->rules;
    Party *party = &sample->progress.party;
    Hero *fox = &party->heroes[FOX];
    Id nimble = sample_id(sample, SECTION_TALENTS, "nimble");
    Id stout = sample_id(sample, SECTION_TALENTS, "stout");
    hero_gain(rules, fox, 200);
    talent_pick(party, rules, FOX, 0, nimble);
    talent_pick(party, rules, FOX, 0, stout);
    ck_assert_int_eq(party->gold, 100);
    fox->untried = 0;
    talent_pick(party, rules, FOX, 0, nimble);
    ck_assert_int_eq(party->gold, 100 - RETRAINING_PRICE);
    ck_assert(fox->loadout.talents.count == 1 && fox->loadout.talents.ids[0] == nimble);
    fox->untried = 0;
    ck_assert_contains(talent_refusal(party, rules, FOX, 0), "gold");
    sample_close(sample);
}

TEST(the_suggestion_picks_as_the_maps_roster_does_and_arriving_picks_nothing) {
    SampleCampaign *sample = sample_open();
    const Rules *rules = &sample->rules;
    Party *party = &sample->progress.party;
    Scenario *scenario = &sample->map.scenario;
    Id sly = sample_id(sample, SECTION_TALENTS, "sly");
    talents_add(&scenario->placements[0].members[0].talents, sly);
    muster_arrive(party, scenario);
    hero_gain(rules, &party->heroes[FOX], 500);
    muster_arrive(party, scenario);
    ck_assert_int_eq(talents_count_owed(party, rules), 2);
    muster_suggest(party, scenario);
    ck_assert_int_ne(talent_picked(rules, &party->heroes[FOX], 0), NONE);
    ck_assert_int_eq(talent_picked(rules, &party->heroes[FOX], 1), sly);
    ck_assert_int_eq(talent_price(rules, &party->heroes[FOX], 1), 0);
    sample_close(sample);
}
