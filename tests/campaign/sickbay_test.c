#include "campaign/sickbay.h"

#include "campaign/muster.h"
#include "campaign/sample_campaign.h"
#include "campaign/spoils.h"

static void assert_squad(const Party *party, int squad, Lineup expected) {
    ck_assert_int_eq(party->squads[squad].count, expected.count);
    for (int slot = 0; slot < expected.count; slot++) {
        ck_assert_int_eq(party->squads[squad].heroes[slot], expected.heroes[slot]);
    }
}

/* The fox, the crab and the elk; the gull; and the newt on the bench. */
static SampleCampaign *open_arranged(void) {
    SampleCampaign *sample = sample_open();
    sample->progress.party.squads[0] = (Lineup){{FOX, CRAB, ELK}, 3};
    sample->progress.party.squads[1] = (Lineup){{GULL}, 1};
    return sample;
}

static void win_with_the_fox_fallen(SampleCampaign *sample) {
    muster_field(&sample->progress.party, &sample->map.scenario);
    sample->progress.step = STEP_BATTLE;
    sample_start(sample, 1, DIFFICULTY_NORMAL);
    sample->history.now.pieces[0].squad.members[0].hp = 0;
    sample->history.now.outcome = OUTCOME_PLAYER_WON;
    progress_win(&sample->progress, &sample->campaign, &sample->history);
}

TEST(the_fallen_are_laid_up_only_under_the_rule_and_only_while_the_road_goes_on) {
    for (int i = 0; i < 4; i++) {
        SampleCampaign *sample = open_arranged();
        Progress *progress = &sample->progress;
        progress->lasting_wounds = i % 2;
        progress->chapter = i / 2;
        win_with_the_fox_fallen(sample);
        ck_assert_int_eq(progress->party.heroes[FOX].laid_up, i == 1);
        ck_assert_int_eq(party_marches(&progress->party, FOX), i != 1);
        ck_assert(!progress->party.heroes[CRAB].laid_up);
        sample_close(sample);
    }
}

TEST(a_place_is_kept_through_a_save_and_the_stand_in_gives_it_back) {
    SampleCampaign *sample = open_arranged();
    Party *party = &sample->progress.party;
    sample->progress.lasting_wounds = true;
    sickbay_admit(party, FOX);
    party_assign(party, NEWT, (Post){0, 2});
    party_assign(party, NEWT, (Post){0, 0});
    party_assign(party, CRAB, (Post){0, 1});
    sample_save_and_load(sample);
    ck_assert(sample->progress.lasting_wounds && party->heroes[FOX].laid_up);
    muster_arrive(party, &sample->map.scenario);
    assert_squad(party, 0, (Lineup){{NEWT, CRAB, ELK}, 3});
    sickbay_discharge_all(party);
    assert_squad(party, 0, (Lineup){{FOX, CRAB, ELK}, 3});
    ck_assert(!party->heroes[FOX].laid_up && !party_marches(party, NEWT));
    sample_close(sample);
}

TEST(the_suggestion_leaves_out_the_laid_up_and_keeps_them_a_place) {
    SampleCampaign *sample = open_arranged();
    Party *party = &sample->progress.party;
    sickbay_admit(party, CRAB);
    muster_suggest(party, &sample->map.scenario);
    ck_assert(party->heroes[CRAB].laid_up && !party_marches(party, CRAB));
    sickbay_discharge_all(party);
    assert_squad(party, 0, (Lineup){{FOX, CRAB, ELK}, 3});
    sample_close(sample);
}

TEST(whoever_falls_the_party_can_march) {
    for (unsigned fallen = 0; fallen < 1U << (NEWT + 1); fallen++) {
        SampleCampaign *sample = open_arranged();
        Party *party = &sample->progress.party;
        party_assign(party, NEWT, (Post){1, 1});
        for (int hero = 0; hero < party->hero_count; hero++) {
            if (fallen >> hero & 1) {
                sickbay_admit(party, hero);
            }
        }
        Party suggested = *party;
        muster_suggest(&suggested, &sample->map.scenario);
        muster_arrive(party, &sample->map.scenario);
        ck_assert(!party_march_refusal(party) && !party_march_refusal(&suggested));
        ck_assert_int_eq(party->heroes[ELK].laid_up, fallen >> ELK & 1);
        sickbay_discharge_all(party);
        assert_squad(party, 0, (Lineup){{FOX, CRAB, ELK}, 3});
        assert_squad(party, 1, (Lineup){{GULL, NEWT}, 2});
        sample_close(sample);
    }
}
