#include "campaign/roads.h"

#include "campaign/sample_campaign.h"
#include "content/saves/campaign_check.h"
#include "content/saves/save.h"

enum { DAWN, KEEP, CAVE, NORTH, SOUTH, SECRET, HOME };

/* Written with single quotes. */
static const char FORKS[] =
    "{'name': 'Forks', 'chapters': ["
    "{'id': 'dawn', 'name': 'Dawn', 'gold': 50, 'recruits': ['fox'], 'sets': ['woke'],"
    " 'before': [{'text': 'Up.'}]},"
    "{'id': 'keep', 'name': 'Keep', 'map': 'keep.tmx', 'next': ['cave', 'north', 'south',"
    " {'to': 'secret', 'if': [{'flag': 'Woke'}, {'stars': 2}]}]},"
    "{'id': 'cave', 'name': 'Cave', 'map': 'keep.tmx', 'side': true, 'shop': ['coal']},"
    "{'id': 'north', 'name': 'North', 'map': 'keep.tmx', 'level': 14, 'recruits': ['elk'],"
    " 'next': ['home']},"
    "{'id': 'south', 'name': 'South', 'map': 'keep.tmx', 'level': 12, 'recruits': ['crab'],"
    " 'next': ['home']},"
    "{'id': 'secret', 'name': 'Secret', 'map': 'keep.tmx', 'recruits': ['crab']},"
    "{'id': 'home', 'name': 'Home', 'map': 'last.tmx', 'level': 15}],"
    "'ending': [{'text': 'North.', 'if': [{'played': 'north'}]},"
    " {'text': 'No crab.', 'if': [{'joined': 'crab', 'not': true}]},"
    " {'text': 'Many.', 'if': [{'flag': 'saved', 'at_least': 3}]}, {'text': 'End.'}]}";

static Buffer forks_text(const char *old, const char *new) {
    Buffer text = {0};
    buffer_add_text(&text, FORKS);
    buffer_replace(&text, old, new);
    for (char *at = text.data; (at = strchr(at, '\''));) {
        *at = '"';
    }
    return text;
}

static SampleCampaign *forks_open_with(const char *old, const char *new) {
    SampleCampaign *sample = sample_open();
    Buffer text = forks_text(old, new);
    Error error;
    campaign_free(&sample->campaign);
    ck_assert_ok(campaign_parse(&sample->campaign, text.data, text.size, "forks.json",
                                &sample->rules, &error),
                 error);
    buffer_free(&text);
    sample->progress = progress_begin(&sample->campaign, DIFFICULTY_NORMAL);
    return sample;
}

static SampleCampaign *forks_open(void) {
    return forks_open_with("", "");
}

static void finish(SampleCampaign *sample, int chapter) {
    Progress *progress = &sample->progress;
    ck_assert(progress_open(progress, &sample->campaign) & chapter_bit(chapter));
    progress->chapter = chapter;
    do {
        progress->step = progress->step == STEP_BATTLE ? STEP_EPILOGUE : progress->step;
        progress_advance(progress, &sample->campaign, &sample->rules);
        sample_save_and_load(sample);
    } while (progress->step != STEP_JOURNEY && progress->step != STEP_ENDING);
}

static ChapterSet open_now(const SampleCampaign *sample) {
    return progress_open(&sample->progress, &sample->campaign);
}

TEST(a_story_stop_pays_and_recruits_but_leaves_the_first_battle_without_a_camp) {
    SampleCampaign *sample = forks_open();
    finish(sample, DAWN);
    ck_assert(sample->progress.party.gold == 50 && sample->progress.party.hero_count == 1);
    ck_assert_int_eq(flags_get(&sample->progress.flags, "WOKE"), 1);
    ck_assert_int_eq(sample->progress.chapter, KEEP);
    ck_assert(!progress_has_camp(&sample->progress, &sample->campaign));
    sample_close(sample);
}

TEST(a_fork_closes_its_other_roads_but_a_side_mission_stays_open) {
    SampleCampaign *sample = forks_open();
    Id coal = sample_id(sample, SECTION_ITEMS, "coal");
    finish(sample, DAWN);
    finish(sample, KEEP);
    ck_assert(open_now(sample) == (chapter_bit(CAVE) | chapter_bit(NORTH) | chapter_bit(SOUTH)));
    finish(sample, SOUTH);
    ck_assert(open_now(sample) == (chapter_bit(CAVE) | chapter_bit(HOME)));
    ck_assert_int_eq(party_find(&sample->progress.party, ELK), NONE);
    ck_assert(!progress_sells(&sample->progress, &sample->campaign, coal));
    finish(sample, CAVE);
    ck_assert(progress_sells(&sample->progress, &sample->campaign, coal));
    ck_assert(open_now(sample) == chapter_bit(HOME) && sample->progress.chapter == HOME);
    finish(sample, HOME);
    ck_assert_int_eq(sample->progress.step, STEP_ENDING);
    sample_close(sample);
}

TEST(a_side_missions_recruits_stay_only_if_it_is_won) {
    SampleCampaign *sample = forks_open_with("'side': true", "'side': true, 'recruits': ['crab']");
    Progress *progress = &sample->progress;
    Id crab = sample_id(sample, SECTION_FIGHTERS, "crab");
    finish(sample, DAWN);
    finish(sample, KEEP);
    progress->chapter = CAVE;
    while (progress->step != STEP_CAMP) {
        progress_advance(progress, &sample->campaign, &sample->rules);
    }
    party_equip(&progress->party, &sample->rules, party_find(&progress->party, crab), NONE);
    ck_assert_int_eq(progress->party.bag_count, 1);
    sample_save_and_load(sample);
    progress_turn_back(progress, &sample->campaign);
    ck_assert(party_find(&progress->party, crab) == NONE && progress->party.bag_count == 0);
    finish(sample, CAVE);
    ck_assert_int_ne(party_find(&progress->party, crab), NONE);
    sample_close(sample);
}

TEST(an_arrow_opens_once_all_its_tests_are_met) {
    SampleCampaign *sample = forks_open();
    finish(sample, DAWN);
    sample->progress.stars[KEEP] = 5;
    finish(sample, KEEP);
    ck_assert(open_now(sample) & chapter_bit(SECRET));
    flags_set(&sample->progress.flags, "woke", 0);
    ck_assert(!(open_now(sample) & chapter_bit(SECRET)));
    sample_close(sample);
}

TEST(the_ending_is_told_by_what_the_player_did) {
    static const char *const told[] = {"North. No crab. End. ", "Many. End. "};
    for (int south = 0; south <= 1; south++) {
        SampleCampaign *sample = forks_open();
        flags_set(&sample->progress.flags, "saved", 2 + south);
        finish(sample, DAWN);
        finish(sample, KEEP);
        finish(sample, south ? SOUTH : NORTH);
        finish(sample, HOME);
        StoryLine lines[STORY_LINES_MAX];
        Story story = progress_story(&sample->progress, &sample->campaign, lines);
        Buffer text = {0};
        for (int i = 0; i < story.count; i++) {
            buffer_format(&text, "%s ", story.lines[i].text);
        }
        ck_assert_str_eq(text.data, told[south]);
        buffer_free(&text);
        sample_close(sample);
    }
}

TEST(numbers_and_levels_follow_the_arrows) {
    SampleCampaign *sample = forks_open();
    const Chapter *chapters = sample->campaign.chapters;
    ck_assert(chapters[KEEP].number == 1 && chapters[CAVE].number == 1);
    ck_assert(chapters[NORTH].number == 2 && chapters[SOUTH].number == 2);
    ck_assert_int_eq(chapters[HOME].number, 3);
    ck_assert_int_eq(roads_level_after(&sample->campaign, KEEP), 12);
    ck_assert_int_eq(roads_level_after(&sample->campaign, CAVE), 10);
    ck_assert_int_eq(roads_level_after(&sample->campaign, HOME), 16);
    sample_close(sample);
}

TEST(a_shortcut_changes_no_number_and_skips_what_it_passes) {
    SampleCampaign *sample = forks_open_with("'north', 'south',", "'north', 'home', 'south',");
    ck_assert_int_eq(sample->campaign.chapters[HOME].number, 3);
    ck_assert_int_eq(roads_trail(&sample->campaign, HOME, 0).last, NORTH);
    finish(sample, DAWN);
    finish(sample, KEEP);
    finish(sample, HOME);
    ck_assert(!progress_has_done(&sample->progress, NORTH));
    sample_close(sample);
}

TEST(a_save_that_knows_only_its_map_goes_on_by_one_branch) {
    SampleCampaign *sample = forks_open();
    Progress *progress = &sample->progress;
    SavedCampaign saved = {.chapter = "last.tmx", .progress.step = STEP_CAMP};
    Error error;
    ck_assert_ok(save_resume(&saved, &sample->campaign, &sample->rules, progress, &error), error);
    ck_assert(progress->chapter == HOME && progress->station == NORTH);
    ck_assert(progress->done == (chapter_bit(DAWN) | chapter_bit(KEEP) | chapter_bit(NORTH)));
    ck_assert_int_eq(progress->party.hero_count, 2);
    sample_close(sample);
}

static void assert_listed(const char *old, const char *new, Gravity gravity, const char *says) {
    SampleCampaign *sample = sample_open();
    Buffer text = forks_text(old, new);
    Path path = test_write_file("mod/campaigns/forks.json", text.data);
    test_write_file("mod/maps/campaign/keep.tmx", sample->packed);
    test_write_file("mod/maps/skirmish/last.tmx", sample->packed);
    CampaignFaults faults = {0};
    Error error;
    ck_assert_ok(campaign_check_file(path.text, &sample->rules, &faults, &error), error);
    int found = 0;
    while (found < faults.count && !strstr(faults.items[found].error.text, says)) {
        found++;
    }
    ck_assert_msg(found < faults.count, "no fault says %s", says);
    ck_assert_int_eq(faults.items[found].gravity, gravity);
    ck_assert_msg(faults.items[0].gravity == gravity, "%s", faults.items[0].error.text);
    free(faults.items);
    buffer_free(&text);
    sample_close(sample);
}

TEST(the_check_lists_what_is_wrong_with_the_arrows_and_flags) {
    assert_listed("", "", FAULT_NOTE, "the ending, line 3: No map or chapter sets the flag");
    assert_listed("'north', 'south',", "'north',", FAULT_BLOCKING, "South: No arrows lead here");
    assert_listed("'level': 15", "'next': ['keep']", FAULT_BLOCKING, "Home: Its arrows lead back");
    assert_listed("'Woke'", "'woek'", FAULT_BLOCKING, "Did you mean \"woke\"?");
    assert_listed("'north', 'south',",
                  "{'to': 'north', 'if': [{'stars': 1}]},"
                  "{'to': 'south', 'if': [{'stars': 3}]},",
                  FAULT_NOTE, "Keep: Every road from here");
}

TEST(the_check_lists_what_is_wrong_with_the_maps_and_the_story) {
    assert_listed("last.tmx", "lost.tmx", FAULT_BLOCKING, "lost.tmx");
    assert_listed("'level': 15", "'squads': 6", FAULT_BLOCKING, "the map has fewer player squads");
    assert_listed("'name': 'Keep'", "'name': 'Keep', 'squads': 2", FAULT_NOTE, "only 1 fighters");
    assert_listed("'level': 15", "'stars': [{'gold': 5}]", FAULT_NOTE, "Star 1 has a prize");
    assert_listed("'Up.'", "'Up.', 'backdrop': 'moon'", FAULT_BLOCKING,
                  "Dawn: the story before, line 1: There is no picture \"moon\"");
    assert_listed("'Up.'", "'Up.', 'speaker': 'crob'", FAULT_BLOCKING, "Did you mean \"crab\"?");
    assert_listed("'Up.'", "'Up.', 'speaker': 'Cook', 'portrait': 'cook'", FAULT_BLOCKING,
                  "\"cook\" in art/fighters");
    assert_listed("['fox']", "['fax', 'yak']", FAULT_UNREADABLE, "chapters[0].recruits[1]");
}
