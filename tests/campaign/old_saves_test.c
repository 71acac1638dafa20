/* Saves of the eight chapters that were first released go on in the campaign as it is now. Those in
 * released/saves were written by the game itself, at each format, and are never made again. */
#include "campaign/muster.h"
#include "campaign/roads.h"
#include "campaign/spoils.h"
#include "campaign/talents.h"
#include "content/rules_read.h"
#include "content/saves/campaign_check.h"
#include "match/playthrough.h"
#include "support/test.h"

#define RELEASED "tests/campaign/released/"

static void assert_has_all_it_had(const Party *now, const Party *had) {
    ck_assert_int_eq(now->gold, had->gold);
    ck_assert_mem_eq(now->bag, had->bag, sizeof had->bag);
    ck_assert_mem_eq(now->squads, had->squads, sizeof had->squads);
    for (int i = 0; i < had->hero_count; i++) {
        const Hero *hero = &now->heroes[i];
        ck_assert_int_eq(hero->loadout.fighter, had->heroes[i].loadout.fighter);
        ck_assert_int_eq(hero->loadout.item, had->heroes[i].loadout.item);
        ck_assert_int_ge(hero_total_experience(hero), hero_total_experience(&had->heroes[i]));
    }
}

static void assert_is_ready_for_its_chapter(const Progress *progress, const Campaign *campaign,
                                            const Rules *rules) {
    int level = campaign->chapters[progress->chapter].level;
    for (int i = 0; i < progress->party.hero_count; i++) {
        const Hero *hero = &progress->party.heroes[i];
        ck_assert_int_ge(hero->loadout.level, level - LEVELS_BEHIND_MAX);
        ck_assert_int_eq(talent_owed(rules, hero) != NONE,
                         hero->loadout.level >= hero_fighter(rules, hero)->talent_choices[0].level);
    }
}

/* Nothing is open behind it but side missions, and the road leads on to the end. */
static void assert_road_leads_on(Progress progress, const Campaign *campaign, const Rules *rules) {
    for (int last = progress.chapter; progress.step != STEP_FINISHED; last = progress.chapter) {
        if (progress.step == STEP_BATTLE) {
            progress_retreat(&progress);
        } else if (progress.step == STEP_CAMP) {
            progress_skip_battle(&progress, campaign, rules);
        } else {
            progress_advance(&progress, campaign, rules);
        }
        ck_assert_int_ge(progress.chapter, last);
    }
    ck_assert_int_eq(progress.station, campaign->chapter_count - 1);
}

static void assert_goes_on(const SavedCampaign *saved, const Progress *progress,
                           const Campaign *campaign, const Rules *rules) {
    ck_assert_str_eq(campaign->chapters[progress->chapter].id, saved->chapter);
    ck_assert_int_eq(progress->step, saved->progress.step);
    ck_assert_uint_eq(roads_trail(campaign, progress->chapter, 0).before & ~progress->done, 0);
    assert_has_all_it_had(&progress->party, &saved->progress.party);
    assert_is_ready_for_its_chapter(progress, campaign, rules);
    assert_road_leads_on(*progress, campaign, rules);
}

/* The old battle is given up for won: it is the way on from it that is under test. */
static void assert_battle_pays(Playthrough *playthrough, History *battle) {
    battle->now.outcome = OUTCOME_PLAYER_WON;
    Spoils spoils = progress_win(&playthrough->progress, &playthrough->campaign, battle);
    for (int i = 0; i < spoils.veteran_count; i++) {
        ck_assert_int_eq(spoils.services[i].fielded,
                         party_post(&playthrough->progress.party, i).squad != NONE);
    }
    assert_road_leads_on(playthrough->progress, &playthrough->campaign, playthrough->rules);
}

static void check_save_file(const char *path, const Rules *rules) {
    Save save;
    Error error;
    Path user = test_scratch_path("user");
    Playthrough playthrough = playthrough_make(rules, user.text, 0);
    ck_assert_ok(save_read(&save, path, rules, &error), error);
    ck_assert_ok(playthrough_resume(&playthrough, &save, &error), error);
    assert_goes_on(&save.campaign, &playthrough.progress, &playthrough.campaign, rules);
    if (save.battle) {
        assert_battle_pays(&playthrough, &save.battle->history);
    } else if (playthrough.progress.step == STEP_CAMP) {
        ck_assert_ok(playthrough_load_map(&playthrough, &error), error);
        muster_arrive(&playthrough.progress.party, &playthrough.map.scenario);
        ck_assert_pstr_eq(party_march_refusal(&playthrough.progress.party), NULL);
    }
    playthrough_free(&playthrough);
    save_free(&save);
}

TEST(the_saves_that_the_released_game_wrote_go_on) {
    Rules rules;
    NameList names = {0};
    Error error;
    Path folder = test_source_path(RELEASED "saves");
    ck_assert_ok(rules_read_game(&rules, &error), error);
    ck_assert_ok(folder_list(folder.text, ".json", &names, &error), error);
    ck_assert_int_gt(names.count, 0);
    for (int i = 0; i < names.count; i++) {
        check_save_file(path_join(folder.text, names.items[i]).text, &rules);
    }
    name_list_free(&names);
    rules_free(&rules);
}

/* Format 1 knew only the chapter, and not which others were done. */
static void check_both_formats(const Progress *progress, const Campaign *released,
                               const Campaign *campaign, const Rules *rules) {
    SavedCampaign saved = saved_campaign_from(released, progress, 1);
    for (int format = 2; format >= 1; format--) {
        Progress resumed;
        Error error;
        ck_assert_ok(save_resume(&saved, campaign, rules, &resumed, &error), error);
        assert_goes_on(&saved, &resumed, campaign, rules);
        saved.played_count = 0;
        saved.station[0] = '\0';
    }
}

TEST(every_step_of_the_released_campaign_goes_on) {
    Rules rules;
    Campaign released;
    Campaign campaign;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    Path path = test_source_path(RELEASED "campaigns/released.json");
    ck_assert_ok(campaign_read(&released, path.text, &rules, &error), error);
    path = test_asset_path("campaigns/hearths.json");
    ck_assert_ok(campaign_read(&campaign, path.text, &rules, &error), error);
    Progress progress = progress_begin(&released, DIFFICULTY_NORMAL);
    while (progress.step != STEP_FINISHED) {
        if (progress.step == STEP_CAMP) {
            progress_skip_battle(&progress, &released, &rules);
        } else {
            progress_advance(&progress, &released, &rules);
        }
        check_both_formats(&progress, &released, &campaign, &rules);
    }
    campaign_free(&campaign);
    campaign_free(&released);
    rules_free(&rules);
}

TEST(a_mod_that_borrowed_the_released_maps_still_marches_in_every_chapter) {
    Rules rules;
    Campaign campaign;
    Buffer text;
    CampaignFaults faults = {0};
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    Path path = test_source_path(RELEASED "campaigns/released.json");
    ck_assert_ok(file_read_text(path.text, FILE_MIB_MAX, &text, &error), error);
    path = test_write_file("mod/campaigns/copy.json", text.data);
    ck_assert_ok(campaign_check_file(path.text, &rules, &faults, &error), error);
    ck_assert_msg(campaign_faults_count(&faults, FAULT_BLOCKING) == 0, "%s",
                  faults.items[0].error.text);
    ck_assert_ok(campaign_read(&campaign, path.text, &rules, &error), error);
    Playthrough playthrough = playthrough_make(&rules, NULL, 0);
    playthrough_begin(&playthrough, &campaign, DIFFICULTY_NORMAL);
    Progress *progress = &playthrough.progress;
    while (progress->step != STEP_FINISHED) {
        progress_advance(progress, &playthrough.campaign, &rules);
        if (progress->step == STEP_CAMP) {
            ck_assert_ok(playthrough_load_map(&playthrough, &error), error);
            muster_arrive(&progress->party, &playthrough.map.scenario);
            progress_advance(progress, &playthrough.campaign, &rules);
            progress_take_field(progress, &playthrough.campaign, &playthrough.map.scenario);
            progress_retreat(progress);
            progress_skip_battle(progress, &playthrough.campaign, &rules);
        }
    }
    playthrough_free(&playthrough);
    free(faults.items);
    buffer_free(&text);
    rules_free(&rules);
}
