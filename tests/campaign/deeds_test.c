#include "campaign/deeds.h"

#include "campaign/muster.h"
#include "campaign/sample_campaign.h"
#include "content/saves/save.h"

enum { TRIO, PAIR, FOE };

/* The trio has a foe beside it that can take any number of blows, and only jabs. */
static SampleCampaign *open_sparring(void) {
    SampleCampaign *sample = sample_open();
    Scenario *scenario = &sample->map.scenario;
    Party *party = &sample->progress.party;
    muster_suggest(party, scenario);
    Id jab = sample_id(sample, SECTION_MOVES, "jab");
    for (int i = 0; i < party->hero_count; i++) {
        party->heroes[i].loadout.moves[0] = jab;
        party->heroes[i].loadout.level = 40;
    }
    muster_field(party, scenario);
    scenario->placement_count = 3;
    scenario->trigger_count = 0;
    Placement *foe = &scenario->placements[FOE];
    foe->at = tile_at(scenario->placements[TRIO].at.x + 1, scenario->placements[TRIO].at.y);
    foe->member_count = 1;
    foe->members[0] =
        loadout_default(&sample->rules, sample_id(sample, SECTION_FIGHTERS, "crab"), 40);
    foe->members[0].moves[0] = jab;
    sample_start(sample, 1, DIFFICULTY_NORMAL);
    sample_give(sample, (Command){.kind = COMMAND_POLICY, .policy = {TEAM_ENEMY, POLICY_GREEDY}});
    return sample;
}

static int count(const SampleCampaign *sample, const History *history, int hero, Deed deed) {
    Service services[ROSTER_MAX];
    deeds_count(&sample->progress.party, history, services);
    return services[hero].deeds[deed];
}

TEST(a_blow_counts_for_the_one_who_struck_it_until_it_is_undone) {
    SampleCampaign *sample = open_sparring();
    History *history = &sample->history;
    sample_give(sample, command_move(TRIO, 0, FOE));
    ck_assert_int_eq(count(sample, history, FOX, DEED_BLOW), 1);
    ck_assert_int_eq(count(sample, history, FOX, DEED_WITHSTOOD), 1);
    ck_assert_int_eq(count(sample, history, CRAB, DEED_BLOW), 0);
    history_undo(history);
    ck_assert_int_eq(count(sample, history, FOX, DEED_BLOW), 0);
    history_redo(history, NULL);
    ck_assert_int_eq(count(sample, history, FOX, DEED_BLOW), 1);
    sample_close(sample);
}

TEST(one_who_steps_in_takes_the_blow_for_another) {
    SampleCampaign *sample = open_sparring();
    sample_give(sample, (Command){.kind = COMMAND_END_TURN});
    sample_give(sample, command_move(FOE, 0, TRIO));
    sample_give(sample,
                (Command){.kind = COMMAND_REACT, .piece = TRIO, .reaction = {CHOICE_SWITCH, 2}});
    ck_assert_int_eq(count(sample, &sample->history, ELK, DEED_SHIELDING), 1);
    ck_assert_int_eq(count(sample, &sample->history, ELK, DEED_WITHSTOOD), 0);
    ck_assert_int_eq(count(sample, &sample->history, FOX, DEED_SHIELDING), 0);
    sample_close(sample);
}

TEST(deeds_are_the_same_after_a_save_in_mid_battle) {
    SampleCampaign *sample = sample_open();
    const Party *party = &sample->progress.party;
    muster_suggest(&sample->progress.party, &sample->map.scenario);
    muster_field(party, &sample->map.scenario);
    sample_start(sample, 2, DIFFICULTY_NORMAL);
    sample_play(sample, 60);
    BattleRecord battle = sample_record(sample);
    Buffer text = {0};
    save_encode(&(SaveRecord){.rules = &sample->rules, .battle = &battle}, &text);
    Save save;
    Error error;
    ck_assert_ok(save_parse(&save, text.data, text.size, "save", &sample->rules, &error), error);
    Service before[ROSTER_MAX];
    Service after[ROSTER_MAX];
    deeds_count(party, &sample->history, before);
    deeds_count(party, &save.battle->history, after);
    int merit = 0;
    for (int i = 0; i < party->hero_count; i++) {
        ck_assert_mem_eq(before[i].deeds, after[i].deeds, sizeof before[i].deeds);
        merit += service_merit(&after[i]);
    }
    ck_assert_int_gt(merit, 0);
    save_free(&save);
    buffer_free(&text);
    sample_close(sample);
}

TEST(a_foe_that_is_the_same_fighter_as_a_hero_earns_it_nothing) {
    SampleCampaign *sample = open_sparring();
    sample_give(sample, command_move(TRIO, 0, FOE));
    Service services[ROSTER_MAX];
    deeds_count(&sample->progress.party, &sample->history, services);
    ck_assert(services[CRAB].fielded && service_merit(&services[CRAB]) == 0);
    sample_close(sample);
}
