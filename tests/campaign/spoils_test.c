#include "campaign/spoils.h"

#include "campaign/sample_campaign.h"

/* The fox and the crab open the chest; the gull, with the elk behind it, fells the one weak foe.
 * The newt stays in camp. */
static Spoils win(SampleCampaign *sample) {
    Party *party = &sample->progress.party;
    Scenario *scenario = &sample->map.scenario;
    party_assign(party, FOX, (Post){0, 0});
    party_assign(party, CRAB, (Post){0, 1});
    party_assign(party, GULL, (Post){1, 0});
    party_assign(party, ELK, (Post){1, 1});
    party->heroes[GULL].loadout.moves[0] = sample_id(sample, SECTION_MOVES, "jab");
    progress_take_field(&sample->progress, &sample->campaign, scenario);
    scenario->placement_count = 3;
    scenario->trigger_count = 0;
    Placement *foe = &scenario->placements[2];
    foe->at = tile_at(2, 3);
    foe->member_count = 1;
    foe->members[0].level = 1;
    progress_advance(&sample->progress, &sample->campaign, &sample->rules);
    sample_start(sample, 1, DIFFICULTY_NORMAL);

    sample_give(sample, (Command){.kind = COMMAND_POLICY, .policy = {TEAM_ENEMY, POLICY_GREEDY}});
    sample_give(sample, (Command){.kind = COMMAND_GUESS, .guess.word = {"fern"}});
    sample_give(sample, command_move(1, 0, 2));
    return progress_win(&sample->progress, &sample->campaign, &sample->history);
}

TEST(a_victory_pays_each_for_what_it_did_and_keeps_the_bench_near) {
    SampleCampaign *sample = sample_open();
    Spoils spoils = win(sample);
    const Earnings *earned = spoils.earnings;
    ck_assert(earned[GULL].for_deeds[DEED_FELLED] > 0 && earned[GULL].for_deeds[DEED_BLOW] > 0);
    ck_assert_int_gt(earned[FOX].for_deeds[DEED_ERRAND], 0);
    ck_assert(earned[GULL].total > earned[FOX].total && earned[FOX].total > earned[CRAB].total);
    ck_assert(earned[CRAB].total == 180 && earned[ELK].total == 180);
    ck_assert(!spoils.services[NEWT].fielded && earned[NEWT].total == 100);
    ck_assert_int_eq(sample->progress.party.heroes[GULL].loadout.level, 13);
    ck_assert_int_eq(sample->progress.party.heroes[ELK].loadout.level, 11);
    ck_assert_int_eq(spoils.before[ELK].loadout.level, 10);
    sample_close(sample);
}

TEST(a_victory_tries_the_talents_of_those_who_fought_in_it) {
    SampleCampaign *sample = sample_open();
    Hero *heroes = sample->progress.party.heroes;
    heroes[FOX].untried = heroes[NEWT].untried = 1;
    win(sample);
    ck_assert(heroes[FOX].untried == 0 && heroes[NEWT].untried == 1);
    sample_close(sample);
}

TEST(a_return_for_stars_is_fought_near_the_chapters_level_and_pays_nothing_else) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    sample->progress.done = chapter_bit(0);
    party->heroes[FOX].loadout.level = 19;
    win(sample);
    ck_assert_int_eq(sample->history.now.pieces[0].squad.members[0].level, 12);
    ck_assert(party->heroes[FOX].loadout.level == 19 && party->gold == 100 && !party->bag_count);
    ck_assert_int_eq(hero_total_experience(&party->heroes[GULL]), 10 * EXPERIENCE_PER_LEVEL);
    sample_close(sample);
}

TEST(a_victory_pays_by_difficulty_and_brings_in_the_loot) {
    const int rewards[DIFFICULTY_COUNT] = {600, 400, 300};
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        SampleCampaign *sample = sample_open();
        sample->progress.difficulty = difficulty;
        win(sample);
        const Party *party = &sample->progress.party;
        ck_assert_int_eq(party->gold, 100 + rewards[difficulty] + 70);
        ck_assert_int_eq(party_spare(party, sample_id(sample, SECTION_ITEMS, "coal")), 1);
        ck_assert_int_eq(sample->progress.step, STEP_EPILOGUE);
        sample_close(sample);
    }
}
