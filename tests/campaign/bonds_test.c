#include "campaign/bonds.h"

#include "campaign/sample_campaign.h"
#include "content/saves/campaign_check.h"

/* Written with single quotes. */
static const char BONDS[] =
    "{'bonds': [{'name': 'Chums', 'pair': ['fox', 'crab'], 'stages': ["
    "{'points': 2, 'perk': 'chums', 'talk': [{'speaker': 'fox', 'text': 'Hello.'}]},"
    "{'points': 3, 'talk': [{'text': 'Later.'}]},"
    "{'points': 5, 'perk': 'kin', 'talk': [{'speaker': 'crab', 'text': 'Kin.'}]}]},"
    "{'name': 'Apart', 'pair': ['gull', 'fox'], 'stages': [{'points': 1, 'talk': [{'text': "
    "'Hm.'}]}]}"
    "]}";

static Path write_campaign(const SampleCampaign *sample, const char *old, const char *new) {
    Buffer text = {0};
    buffer_add_text(&text, BONDS);
    buffer_replace(&text, old, new);
    for (char *at = text.data; (at = strchr(at, '\''));) {
        *at = '"';
    }
    test_write_file("mod/campaigns/bonds/friends.json", text.data);
    buffer_free(&text);
    test_write_file("mod/maps/campaign/keep.tmx", sample->packed);
    return test_write_file("mod/campaigns/trial.json",
                           "{\"name\": \"Trial\", \"bonds\": \"friends.json\", \"chapters\": "
                           "[{\"name\": \"One\", \"map\": \"keep.tmx\", \"squads\": 2}]}");
}

/* The fox and the crab share a squad, and the gull has the other. */
static SampleCampaign *open_with_bonds(void) {
    SampleCampaign *sample = sample_open();
    Error error;
    campaign_free(&sample->campaign);
    Path path = write_campaign(sample, "", "");
    ck_assert_ok(campaign_read(&sample->campaign, path.text, &sample->rules, &error), error);
    sample->progress.party.squads[0] = (Lineup){{FOX, CRAB}, 2};
    sample->progress.party.squads[1] = (Lineup){{GULL}, 1};
    return sample;
}

/* Returns what the first bond gains. */
static int fight_together(SampleCampaign *sample, int tercets) {
    Service together = {.fielded = true, .deeds[DEED_TERCET] = tercets};
    Service services[ROSTER_MAX] = {together, together, [GULL] = {.fielded = true, .squad = 1}};
    int gained[BONDS_MAX];
    Progress *progress = &sample->progress;
    bonds_grow(&sample->campaign, &progress->rapports, &progress->party, services, gained);
    ck_assert_int_eq(gained[1], 0);
    return gained[0];
}

static bool fox_takes_the_field_with(SampleCampaign *sample, const char *talent) {
    progress_take_field(&sample->progress, &sample->campaign, &sample->map.scenario);
    return talents_have(&sample->map.scenario.placements[0].members[0].talents,
                        sample_id(sample, SECTION_TALENTS, talent));
}

TEST(a_bond_grows_by_battles_and_tercets_and_its_perk_needs_a_shared_squad) {
    SampleCampaign *sample = open_with_bonds();
    Party *party = &sample->progress.party;
    ck_assert_int_eq(fight_together(sample, 0), 1);
    ck_assert(!fox_takes_the_field_with(sample, "chums"));
    ck_assert_int_eq(fight_together(sample, 3), 2);
    ck_assert(fox_takes_the_field_with(sample, "chums"));
    ck_assert_int_eq(sample->map.scenario.placements[0].members[1].talents.count, 1);
    ck_assert_int_eq(party->heroes[FOX].loadout.talents.count, 0);
    fight_together(sample, 0);
    ck_assert_int_eq(fight_together(sample, 1), 1);
    ck_assert(fox_takes_the_field_with(sample, "kin") &&
              !fox_takes_the_field_with(sample, "chums"));
    party_assign(party, CRAB, (Post){1, 1});
    ck_assert(!fox_takes_the_field_with(sample, "kin"));
    sample_close(sample);
}

TEST(talks_wait_until_they_are_heard_and_a_save_keeps_both) {
    SampleCampaign *sample = open_with_bonds();
    Progress *progress = &sample->progress;
    const Bond *bond = &sample->campaign.bonds[0];
    fight_together(sample, 0);
    ck_assert(!bond_has_talk_waiting(bond, &progress->rapports, &progress->party));
    fight_together(sample, 1);
    bond_hear(bond, &progress->rapports, 0);
    sample_save_and_load(sample);
    ck_assert(bond_has_talk_waiting(bond, &progress->rapports, &progress->party));
    bond_hear(bond, &progress->rapports, 1);
    bond_hear(bond, &progress->rapports, 0);
    ck_assert(!bond_has_talk_waiting(bond, &progress->rapports, &progress->party));
    ck_assert_int_eq(rapport_of(&progress->rapports, bond).points, 3);
    sample_close(sample);
}

static void assert_first_fault(const char *old, const char *new, Gravity gravity,
                               const char *says) {
    SampleCampaign *sample = sample_open();
    CampaignFaults faults = {0};
    Error error;
    Path path = write_campaign(sample, old, new);
    ck_assert_ok(campaign_check_file(path.text, &sample->rules, &faults, &error), error);
    ck_assert_int_gt(faults.count, 0);
    ck_assert_contains(faults.items[0].error.text, says);
    ck_assert_int_eq(faults.items[0].gravity, gravity);
    free(faults.items);
    sample_close(sample);
}

TEST(the_check_names_the_file_and_the_place_of_what_is_wrong_with_a_bond) {
    assert_first_fault("'crab']", "'crob']", FAULT_UNREADABLE,
                       "campaigns/bonds/friends.json: bonds[0].pair[1]");
    assert_first_fault("'crab']", "'fox']", FAULT_UNREADABLE, "two different fighters");
    assert_first_fault("'gull'", "'crab'", FAULT_UNREADABLE, "an earlier bond has this pair");
    assert_first_fault("'points': 3", "'points': 2", FAULT_UNREADABLE, "stages[1].points");
    assert_first_fault("'kin'", "'kim'", FAULT_UNREADABLE, "\"kin\"");
    assert_first_fault("[{'text': 'Hm.'}]", "[]", FAULT_UNREADABLE, "bonds[1].stages[0].talk");
    assert_first_fault("]}]}]}", "", FAULT_UNREADABLE, "friends.json: line 1");
    assert_first_fault("'speaker': 'crab'", "'speaker': 'crob'", FAULT_BLOCKING,
                       "the bond \"Chums\": talk 3, line 1: No fighter");
}
