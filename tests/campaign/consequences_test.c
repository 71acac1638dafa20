/* In the game's own campaign, what was saved or lost changes later battles and the ending. */
#include "campaign/spoils.h"
#include "content/rules_read.h"
#include "content/saves/campaign_read.h"
#include "match/playthrough.h"
#include "support/test.h"

enum { ROUNDS_WATCHED = 8 };

typedef struct Stake {
    const char *chapter;
    const char *flag; /* which its map sets */
} Stake;

static const Stake STAKES[] = {
    {"03-last-oven.tmx", "bakery_saved"},       {"03a-mill-race.tmx", "mill_saved"},
    {"03b-market-day.tmx", "market_saved"},     {"04-long-watch.tmx", "decasys_relieved"},
    {"05-cat-door.tmx", "prisoners_freed"},     {"06-mirror-lake.tmx", "lake_thawed"},
    {"06b-hot-springs.tmx", "bailiffs_joined"}, {"06c-glassworks.tmx", "bailiffs_joined"},
};

static Playthrough open_hearths(Rules *rules) {
    Campaign campaign;
    Error error;
    ck_assert_ok(rules_read_game(rules, &error), error);
    Path path = test_asset_path("campaigns/hearths.json");
    ck_assert_ok(campaign_read(&campaign, path.text, rules, &error), error);
    Playthrough playthrough = playthrough_make(rules, NULL, 0);
    playthrough_begin(&playthrough, &campaign, DIFFICULTY_NORMAL);
    return playthrough;
}

static CarriedFlags only(const char *flag) {
    CarriedFlags flags = {0};
    flags_set(&flags, flag, 1);
    return flags;
}

/* The triggers that fire while every team only ends its turns. */
static TriggerSet watch_battle(Scenario *scenario, const CarriedFlags *flags) {
    Battle start;
    History history;
    flags_carry_in(flags, scenario, false);
    battle_start(&start, scenario, &(BattleSetup){.difficulty = DIFFICULTY_NORMAL}, NULL);
    history_begin(&history, scenario, &start);
    while (history.now.outcome == OUTCOME_NONE && history.now.round <= ROUNDS_WATCHED) {
        history_apply(&history, &(Command){.kind = COMMAND_END_TURN}, false, NULL);
    }
    TriggerSet fired = history.now.fired;
    history_free(&history);
    return fired;
}

/* An index into the map's flags, or NONE. */
static int find_flag(const Scenario *scenario, const char *name) {
    for (int i = 0; i < scenario->flag_count; i++) {
        if (text_equal(scenario->flags[i].name, name)) {
            return i;
        }
    }
    return NONE;
}

static bool changes_a_later_battle(PlayableMap *maps, int count, int chapter, const char *flag) {
    CarriedFlags none = {0};
    CarriedFlags set = only(flag);
    for (int later = chapter + 1; later < count; later++) {
        Scenario *scenario = &maps[later].scenario;
        if (find_flag(scenario, flag) != NONE &&
            watch_battle(scenario, &none) != watch_battle(scenario, &set)) {
            return true;
        }
    }
    return false;
}

TEST(each_thing_saved_changes_a_later_battle) {
    Rules rules;
    Error error;
    Playthrough playthrough = open_hearths(&rules);
    int count = playthrough.campaign.chapter_count;
    PlayableMap *maps = memory_alloc(count, sizeof *maps);
    for (int i = 0; i < count; i++) {
        ck_assert_ok(playthrough_read_map(&playthrough, i, &maps[i], &error), error);
    }
    for (const Stake *stake = STAKES; stake < STAKES + COUNT_OF(STAKES); stake++) {
        int chapter = campaign_find_chapter(&playthrough.campaign, stake->chapter);
        int flag = find_flag(&maps[chapter].scenario, stake->flag);
        ck_assert_msg(flag != NONE && scenario_sets_flag(&maps[chapter].scenario, flag),
                      "%s does not set %s", stake->chapter, stake->flag);
        ck_assert_msg(changes_a_later_battle(maps, count, chapter, stake->flag),
                      "%s changes no battle", stake->flag);
    }
    for (int i = 0; i < count; i++) {
        playable_free(&maps[i]);
    }
    free(maps);
    playthrough_free(&playthrough);
    rules_free(&rules);
}

/* The caller frees it. */
static Buffer ending_after(const Campaign *campaign, int chapter, CarriedFlags flags) {
    Progress progress = {.step = STEP_ENDING, .done = chapter_bit(chapter), .flags = flags};
    StoryLine lines[STORY_LINES_MAX];
    Story told = progress_story(&progress, campaign, lines);
    Buffer text = {0};
    for (int i = 0; i < told.count; i++) {
        buffer_add_text(&text, told.lines[i].text);
    }
    return text;
}

TEST(each_thing_saved_changes_the_ending) {
    Rules rules;
    Playthrough playthrough = open_hearths(&rules);
    const Campaign *campaign = &playthrough.campaign;
    for (const Stake *stake = STAKES; stake < STAKES + COUNT_OF(STAKES); stake++) {
        int chapter = campaign_find_chapter(campaign, stake->chapter);
        Buffer lost = ending_after(campaign, chapter, (CarriedFlags){0});
        Buffer saved = ending_after(campaign, chapter, only(stake->flag));
        ck_assert_msg(!text_equal(lost.data, saved.data), "%s is not in the ending", stake->flag);
        buffer_free(&lost);
        buffer_free(&saved);
    }
    playthrough_free(&playthrough);
    rules_free(&rules);
}
