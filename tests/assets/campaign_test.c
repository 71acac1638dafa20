#include "bundled.h"

#include "campaign/muster.h"
#include "campaign/progress.h"
#include "campaign/roads.h"
#include "content/saves/campaign_read.h"
#include "support/test.h"

typedef struct Hearths {
    Rules rules;
    Campaign campaign;
    PlayableMap *maps; /* by chapter; each of them is a battle */
    int count;
} Hearths;

static void hearths_load(Hearths *out) {
    Error error;
    out->rules = bundled_rules(NULL);
    ck_assert_ok(campaign_read(&out->campaign, test_asset_path("campaigns/hearths.json").text,
                               &out->rules, &error),
                 error);
    out->count = out->campaign.chapter_count;
    out->maps = memory_alloc(out->count, sizeof *out->maps);
    for (int i = 0; i < out->count; i++) {
        Path path = campaign_map_path(&out->campaign, i);
        out->maps[i] = bundled_map(&out->rules, path.text);
    }
}

static void hearths_free(Hearths *hearths) {
    for (int i = 0; i < hearths->count; i++) {
        playable_free(&hearths->maps[i]);
    }
    free(hearths->maps);
    campaign_free(&hearths->campaign);
    rules_free(&hearths->rules);
}

/* In the chapter's camp, with no star, by the first way there. */
static Progress arrive_at(const Hearths *hearths, int chapter) {
    Progress progress = {.chapter = chapter, .step = STEP_CAMP, .station = NONE};
    progress_reconcile(&progress, &hearths->campaign, &hearths->rules);
    return progress;
}

static void assert_member_is_expected(const Hearths *hearths, const Progress *progress,
                                      const Loadout *member, bool is_guest) {
    const Chapter *chapter = &hearths->campaign.chapters[progress->chapter];
    const Fighter *fighter = &hearths->rules.fighters[member->fighter];
    ck_assert_msg(is_guest == (party_find(&progress->party, member->fighter) == NONE), "%s: %s %s",
                  chapter->map, fighter->label.id, is_guest ? "has joined" : "has not joined");
    if (!fighter->minion) {
        ck_assert_msg(member->level == chapter->level, "%s: the level of %s", chapter->map,
                      fighter->label.id);
        ck_assert_msg(member->item == NONE ||
                          progress_sells(progress, &hearths->campaign, member->item),
                      "%s: the item of %s is not yet for sale", chapter->map, fighter->label.id);
    }
}

static void assert_map_carries_the_roster(const Hearths *hearths, int chapter) {
    const Scenario *scenario = &hearths->maps[chapter].scenario;
    Progress progress = arrive_at(hearths, chapter);
    Party fielded = {0};
    int squads = 0;
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *squad = &scenario->placements[i];
        bool is_guest = i != muster_placement(scenario, squads) ||
                        squads == hearths->campaign.chapters[chapter].squad_count;
        squads += !is_guest;
        for (int slot = 0; squad->team == TEAM_PLAYER && slot < squad->member_count; slot++) {
            const Loadout *member = &squad->members[slot];
            assert_member_is_expected(hearths, &progress, member, is_guest);
            ck_assert_msg(is_guest || party_find(&fielded, member->fighter) == NONE,
                          "%s has a hero twice", scenario->name);
            party_enlist(&fielded, member);
        }
    }
    ck_assert_int_eq(squads, hearths->campaign.chapters[chapter].squad_count);
}

static bool is_a_prize(const Campaign *campaign, Id item) {
    for (int i = 0; i < campaign->chapter_count * STARS_MAX; i++) {
        if (campaign->chapters[i / STARS_MAX].prizes[i % STARS_MAX].item == item) {
            return true;
        }
    }
    return false;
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
    ck_assert_int_eq(names.count, hearths.count);
    for (int i = 0; i < hearths.count; i++) {
        ck_assert_str_eq(hearths.campaign.chapters[i].map, names.items[i]);
        ck_assert_str_eq(hearths.campaign.chapters[i].name, hearths.maps[i].scenario.name);
    }
    name_list_free(&names);
    hearths_free(&hearths);
}

TEST(each_map_carries_the_roster_of_its_chapter) {
    Hearths hearths;
    hearths_load(&hearths);
    for (int i = 0; i < hearths.count; i++) {
        const Scenario *scenario = &hearths.maps[i].scenario;
        assert_map_carries_the_roster(&hearths, i);
        ck_assert(i == 0 ||
                  area_tile_count(scenario->start) > hearths.campaign.chapters[i].squad_count);
    }
    hearths_free(&hearths);
}

TEST(every_hero_joins_and_every_item_is_sold_by_the_end_or_is_a_prize) {
    Hearths hearths;
    hearths_load(&hearths);
    const Rules *rules = &hearths.rules;
    Progress end = arrive_at(&hearths, hearths.count - 1);
    for (Id i = 0; i < (Id)rules->counts[SECTION_FIGHTERS]; i++) {
        ck_assert_int_eq(party_find(&end.party, i) != NONE, !rules->fighters[i].minion);
    }
    for (Id i = 0; i < (Id)rules->counts[SECTION_ITEMS]; i++) {
        ck_assert_msg(progress_sells(&end, &hearths.campaign, i) ||
                          is_a_prize(&hearths.campaign, i),
                      "%s cannot be had", rules_id(rules, SECTION_ITEMS, i));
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
    for (int i = 0; i < hearths.count; i++) {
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
    /* Beacons need even sides, which a campaign can do without. */
    ck_assert_uint_eq(objectives | 1U << OBJECTIVE_BEACONS, (1U << OBJECTIVE_COUNT) - 1);
    unsigned needed = 1U << FIXTURE_CHEST | 1U << FIXTURE_GATE | 1U << FIXTURE_BALLISTA;
    ck_assert_uint_eq(fixtures & needed, needed);
    ck_assert_int_eq(settings, 3);
    ck_assert(changes_tiles);
    hearths_free(&hearths);
}

/* NONE if no chapter has the boss. */
static int first_meeting(const Hearths *hearths, const char *id) {
    Id boss = rules_find(&hearths->rules, SECTION_BOSSES, id);
    for (int i = 0; i < hearths->count; i++) {
        const Scenario *scenario = &hearths->maps[i].scenario;
        for (int k = 0; k < scenario->placement_count; k++) {
            if (scenario->placements[k].boss == boss) {
                return i;
            }
        }
    }
    return NONE;
}

TEST(every_boss_is_met_and_the_great_three_in_order) {
    Hearths hearths;
    hearths_load(&hearths);
    for (Id i = 0; i < (Id)hearths.rules.counts[SECTION_BOSSES]; i++) {
        const char *id = rules_id(&hearths.rules, SECTION_BOSSES, i);
        ck_assert_msg(first_meeting(&hearths, id) != NONE, "%s is never met", id);
    }
    ck_assert_int_lt(first_meeting(&hearths, "decasys"), first_meeting(&hearths, "maelora"));
    ck_assert_int_lt(first_meeting(&hearths, "maelora"), first_meeting(&hearths, "pyrrhax"));
    ck_assert_int_eq(first_meeting(&hearths, "pyrrhax"), hearths.count - 1);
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
    for (int i = 0; i < hearths.count; i++) {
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

TEST(every_hero_has_a_bond_and_every_bond_a_perk_and_two_talks_of_its_pair) {
    Hearths hearths;
    hearths_load(&hearths);
    Party bonded = {0};
    ck_assert_int_ge(hearths.campaign.bond_count, 14);
    for (int i = 0; i < hearths.campaign.bond_count; i++) {
        const Bond *bond = &hearths.campaign.bonds[i];
        ck_assert(bond->stage_count == 2 && bond_perk(bond, 1) != NONE);
        for (int k = 0; k < 2; k++) {
            Story talk = bond->stages[k].talk;
            ck_assert(in_range(talk.count, 5, 8));
            for (const StoryLine *line = talk.lines; line < talk.lines + talk.count; line++) {
                Id speaker = rules_find(&hearths.rules, SECTION_FIGHTERS, line->speaker);
                ck_assert_msg(!*line->speaker || bond_partner(bond, speaker) != NONE, "%s",
                              line->text);
            }
            party_recruit(&bonded, &hearths.rules, bond->fighters[k], 1);
        }
    }
    for (Id i = 0; i < (Id)hearths.rules.counts[SECTION_FIGHTERS]; i++) {
        ck_assert(hearths.rules.fighters[i].minion || party_find(&bonded, i) != NONE);
    }
    hearths_free(&hearths);
}
