#include "bundled.h"

#include "campaign/progress.h"
#include "campaign/roads.h"
#include "content/saves/campaign_read.h"
#include "support/test.h"

enum { CHAPTER_COUNT = 8 };

typedef struct Hearths {
    Rules rules;
    Campaign campaign;
    PlayableMap maps[CHAPTER_COUNT];
} Hearths;

static void hearths_load(Hearths *out) {
    Error error;
    out->rules = bundled_rules(NULL);
    ck_assert_ok(campaign_read(&out->campaign, test_asset_path("campaigns/hearths.json").text,
                               &out->rules, &error),
                 error);
    ck_assert_int_eq(out->campaign.chapter_count, CHAPTER_COUNT);
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        Path path = campaign_map_path(&out->campaign, i);
        out->maps[i] = bundled_map(&out->rules, path.text);
    }
}

static void hearths_free(Hearths *hearths) {
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        playable_free(&hearths->maps[i]);
    }
    campaign_free(&hearths->campaign);
    rules_free(&hearths->rules);
}

static bool sells_by(const Campaign *campaign, int chapter, Id item) {
    Progress progress = {
        .chapter = chapter, .step = STEP_CAMP, .done = roads_trail(campaign, chapter, 0).before};
    return progress_sells(&progress, campaign, item);
}

/* A bit for each fighter that has joined by the chapter's battle. */
static uint64_t recruited_by(const Campaign *campaign, int chapter) {
    uint64_t fighters = 0;
    for (int i = 0; i <= chapter; i++) {
        IdList recruits = campaign->chapters[i].recruits;
        for (int k = 0; k < recruits.count; k++) {
            fighters |= UINT64_C(1) << recruits.ids[k];
        }
    }
    return fighters;
}

static void assert_map_carries_the_roster(const Campaign *campaign, int chapter,
                                          const Scenario *scenario) {
    uint64_t recruited = recruited_by(campaign, chapter);
    uint64_t fielded = 0;
    int squads = 0;
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *squad = &scenario->placements[i];
        if (squad->team != TEAM_PLAYER) {
            continue;
        }
        bool is_guest = squad->trigger != NONE || i == scenario->objective.ward;
        squads += !is_guest;
        for (int slot = 0; slot < squad->member_count; slot++) {
            const Loadout *member = &squad->members[slot];
            uint64_t bit = UINT64_C(1) << member->fighter;
            ck_assert_msg(!(fielded & bit) && is_guest == !(recruited & bit), "%s: %s",
                          scenario->name, scenario->rules->fighters[member->fighter].label.id);
            ck_assert_int_eq(member->level, campaign->chapters[chapter].level);
            ck_assert(member->item == NONE || sells_by(campaign, chapter, member->item));
            fielded |= bit;
        }
    }
    ck_assert_int_eq(squads, campaign->chapters[chapter].squad_count);
}

/* A misspelt id would be shown as typed, with no figure; other names start with a capital. */
static void assert_speaker_is_known(const Rules *rules, const char *speaker) {
    ck_assert_msg(!in_range(speaker[0], 'a', 'z') ||
                      rules_find(rules, SECTION_FIGHTERS, speaker) != NONE ||
                      rules_find(rules, SECTION_BOSSES, speaker) != NONE,
                  "who is %s?", speaker);
}

static void assert_story_is_staged(const Rules *rules, Story story) {
    ck_assert_int_gt(story.count, 0);
    for (int i = 0; i < story.count; i++) {
        assert_speaker_is_known(rules, story.lines[i].speaker);
        assert_has_art(test_asset_path(".").text, "scenes", story.lines[i].backdrop);
    }
}

TEST(the_chapters_are_the_campaign_maps_in_name_order) {
    Hearths hearths;
    hearths_load(&hearths);
    NameList names = {0};
    Error error;
    ck_assert_ok(folder_list(test_asset_path("maps/campaign").text, ".tmx", &names, &error), error);
    ck_assert_int_eq(names.count, CHAPTER_COUNT);
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        ck_assert_str_eq(hearths.campaign.chapters[i].map, names.items[i]);
        ck_assert_str_eq(hearths.campaign.chapters[i].name, hearths.maps[i].scenario.name);
    }
    name_list_free(&names);
    hearths_free(&hearths);
}

TEST(each_map_carries_the_roster_of_its_chapter) {
    Hearths hearths;
    hearths_load(&hearths);
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        const Scenario *scenario = &hearths.maps[i].scenario;
        assert_map_carries_the_roster(&hearths.campaign, i, scenario);
        ck_assert(i == 0 ||
                  area_tile_count(scenario->start) > hearths.campaign.chapters[i].squad_count);
    }
    hearths_free(&hearths);
}

TEST(every_fighter_joins_and_every_item_is_sold_by_the_end) {
    Hearths hearths;
    hearths_load(&hearths);
    const Rules *rules = &hearths.rules;
    uint64_t recruited = recruited_by(&hearths.campaign, CHAPTER_COUNT - 1);
    for (int i = 0; i < rules->counts[SECTION_FIGHTERS]; i++) {
        ck_assert_int_eq(recruited >> i & 1, !rules->fighters[i].minion);
    }
    for (int i = 0; i < rules->counts[SECTION_ITEMS]; i++) {
        ck_assert(sells_by(&hearths.campaign, CHAPTER_COUNT - 1, (Id)i));
        ck_assert_int_gt(rules->items[i].price, 0);
    }
    hearths_free(&hearths);
}

TEST(the_chapters_use_every_objective_fixture_and_setting) {
    Hearths hearths;
    hearths_load(&hearths);
    unsigned objectives = 0;
    unsigned fixtures = 0;
    int settings = 0;
    bool changes_tiles = false;
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        const Scenario *scenario = &hearths.maps[i].scenario;
        objectives |= 1U << scenario->objective.kind;
        settings += i == 0 || strcmp(scenario->setting, hearths.maps[i - 1].scenario.setting) != 0;
        for (int k = 0; k < scenario->fixture_count; k++) {
            fixtures |= 1U << scenario->fixtures[k].kind;
        }
        for (int k = 0; k < scenario->trigger_count; k++) {
            changes_tiles |= trigger_action(&scenario->triggers[k], DO_TILES) != NULL;
        }
    }
    /* Beacons are for even sides, and so for skirmishes. */
    ck_assert_uint_eq(objectives | 1U << OBJECTIVE_BEACONS, (1U << OBJECTIVE_COUNT) - 1);
    ck_assert_uint_eq(fixtures, 1U << FIXTURE_CHEST | 1U << FIXTURE_GATE | 1U << FIXTURE_BALLISTA);
    ck_assert_int_eq(settings, 3);
    ck_assert(changes_tiles);
    hearths_free(&hearths);
}

TEST(the_three_bosses_come_in_order) {
    Hearths hearths;
    hearths_load(&hearths);
    Buffer met = {0};
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        const Scenario *scenario = &hearths.maps[i].scenario;
        for (int k = 0; k < scenario->placement_count; k++) {
            if (scenario->placements[k].boss != NONE) {
                buffer_format(
                    &met, "%s ",
                    rules_id(&hearths.rules, SECTION_BOSSES, scenario->placements[k].boss));
            }
        }
    }
    ck_assert_str_eq(met.data, "decasys maelora pyrrhax ");
    buffer_free(&met);
    hearths_free(&hearths);
}

TEST(the_first_chapter_answers_moving_attacking_and_switching_with_hints) {
    Hearths hearths;
    hearths_load(&hearths);
    const Scenario *scenario = &hearths.maps[0].scenario;
    unsigned hinted = 0;
    for (int i = 0; i < scenario->trigger_count; i++) {
        hinted |= scenario->triggers[i].hint[0] ? 1U << scenario->triggers[i].kind : 0;
    }
    unsigned lessons = 1U << TRIGGER_MOVED | 1U << TRIGGER_ATTACKED | 1U << TRIGGER_SWITCHED;
    ck_assert_uint_eq(hinted & lessons, lessons);
    hearths_free(&hearths);
}

TEST(every_speaker_and_backdrop_exists) {
    Hearths hearths;
    hearths_load(&hearths);
    assert_story_is_staged(&hearths.rules, hearths.campaign.ending);
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        assert_story_is_staged(&hearths.rules, hearths.campaign.chapters[i].before);
        assert_story_is_staged(&hearths.rules, hearths.campaign.chapters[i].after);
        const Scenario *scenario = &hearths.maps[i].scenario;
        for (int k = 0; k < scenario->trigger_count; k++) {
            for (int line = 0; line < scenario->triggers[k].line_count; line++) {
                assert_speaker_is_known(&hearths.rules, scenario->triggers[k].lines[line].speaker);
            }
        }
    }
    hearths_free(&hearths);
}
