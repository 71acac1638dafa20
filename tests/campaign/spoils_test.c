#include "campaign/spoils.h"

#include "campaign/muster.h"
#include "campaign/sample_campaign.h"

static void give(SampleCampaign *sample, Command command) {
    ck_assert_pstr_eq(battle_refusal(&sample->map.scenario, &sample->history.now, &command), NULL);
    history_apply(&sample->history, &command, true, NULL);
}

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
    muster_field(party, scenario);
    scenario->placement_count = 3;
    scenario->trigger_count = 0;
    Placement *foe = &scenario->placements[2];
    foe->at = tile_at(2, 3);
    foe->member_count = 1;
    foe->members[0].level = 1;
    progress_advance(&sample->progress, &sample->campaign, &sample->rules);
    sample_start(sample, 1, DIFFICULTY_NORMAL);

    give(sample, (Command){.kind = COMMAND_POLICY, .policy = {TEAM_ENEMY, POLICY_GREEDY}});
    give(sample, (Command){.kind = COMMAND_GUESS, .guess.word = {"fern"}});
    give(sample, command_move(1, 0, 2));
    return progress_win(&sample->progress, &sample->campaign, &sample->history);
}

TEST(reserves_share_experience_and_the_bench_gains_most_of_it) {
    SampleCampaign *sample = sample_open();
    Spoils spoils = win(sample);
    ck_assert_int_eq(spoils.gains[FOX].experience, 200);
    ck_assert_int_eq(spoils.gains[CRAB].experience, 200);
    ck_assert_int_eq(spoils.gains[GULL].experience, 200 + MERIT_PER_FOE);
    ck_assert_int_eq(spoils.gains[ELK].experience, 200 + MERIT_PER_FOE);
    ck_assert_int_eq(spoils.gains[NEWT].experience, 150);
    ck_assert_int_eq(sample->progress.party.heroes[ELK].loadout.level, 12);
    ck_assert_int_eq(spoils.gains[ELK].before.loadout.level, 10);
    sample_close(sample);
}

TEST(laggards_catch_up_and_leaders_wait) {
    SampleCampaign *sample = sample_open();
    Hero *heroes = sample->progress.party.heroes;
    heroes[CRAB].loadout.level = 4;
    heroes[FOX].loadout.level = 13;
    heroes[ELK].loadout.level = 14;
    Spoils spoils = win(sample);
    ck_assert_int_eq(heroes[CRAB].loadout.level, 12);
    ck_assert_int_eq(spoils.gains[FOX].experience, EXPERIENCE_LEAST);
    ck_assert_int_eq(spoils.gains[ELK].experience, 0);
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
