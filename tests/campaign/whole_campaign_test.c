/* Whole campaigns, played by the computer from the first chapter to the last. */
#include "campaign/muster.h"
#include "campaign/roads.h"
#include "campaign/spoils.h"
#include "campaign/talents.h"
#include "content/rules_read.h"
#include "content/saves/campaign_read.h"
#include "content/saves/save.h"
#include "content/scenario/playable.h"
#include "support/test.h"

#include <string.h>

enum {
    SMALL_BUDGET = 150,
    ATTEMPTS_MAX = 12,
    LEVELS_PER_DEFEAT = 4,
    HEAD_START = 2,
    SAVE_AT_ROUND = 2
};

typedef struct Run {
    Rules rules;
    Campaign campaign;
    Progress progress;
} Run;

static void run_open(Run *run, Path path) {
    Error error;
    ck_assert_ok(rules_read_game(&run->rules, &error), error);
    ck_assert_ok(campaign_read(&run->campaign, path.text, &run->rules, &error), error);
    run->progress = progress_begin(&run->campaign, DIFFICULTY_EASY);
}

static void run_close(Run *run) {
    campaign_free(&run->campaign);
    rules_free(&run->rules);
}

static void load_map(const Run *run, int chapter, PlayableMap *out) {
    Error error;
    Path path = campaign_map_path(&run->campaign, chapter);
    ck_assert_ok(playable_load(out, path.text, &run->rules, &error), error);
    ck_assert_ok(muster_check(&out->scenario, run->campaign.chapters[chapter].squad_count, &error),
                 error);
}

/* Goes on from the file alone. Returns the battle in it, if there is one. */
static LoadedBattle *through_a_save(Run *run, const BattleRecord *battle) {
    Error error;
    Path path = test_scratch_path("saves/run.json");
    SavedCampaign saved = saved_campaign_from(&run->campaign, &run->progress, 1);
    SaveRecord record = {.rules = &run->rules, .campaign = &saved, .battle = battle};
    ck_assert_ok(save_write(path.text, &record, &error), error);
    Save save;
    ck_assert_ok(save_read(&save, path.text, &run->rules, &error), error);
    run->progress = (Progress){0};
    ck_assert_ok(save_resume(&save.campaign, &run->campaign, &run->rules, &run->progress, &error),
                 error);
    return save.battle;
}

static void go_shopping(Run *run) {
    IdList shop = run->campaign.chapters[run->progress.chapter].shop;
    for (int i = 0; i < shop.count; i++) {
        if (!party_buy_refusal(&run->progress.party, &run->rules, shop.ids[i])) {
            party_buy(&run->progress.party, &run->rules, shop.ids[i]);
        }
    }
}

static void play_until(History *history, int round) {
    Ai *players[TEAMS_MAX];
    for (int team = 0; team < TEAMS_MAX; team++) {
        players[team] = ai_create(team == TEAM_PLAYER ? AI_TACTICIAN : AI_GREEDY, SMALL_BUDGET, 0);
    }
    while (history->now.outcome == OUTCOME_NONE && history->now.round < round) {
        Command command;
        if (ai_think(players[battle_deciding_team(&history->now)], history->scenario, &history->now,
                     &command)) {
            history_apply(history, &command, false, NULL);
        }
    }
    for (int team = 0; team < TEAMS_MAX; team++) {
        ai_destroy(players[team]);
    }
}

/* The way through the campaign is under test, not its balance: however the numbers are tuned, a few
 * defeats bring the enemy down to level 1. */
static void weaken_enemies(Scenario *scenario, int defeats) {
    for (int i = 0; i < scenario->placement_count; i++) {
        Placement *placement = &scenario->placements[i];
        for (int slot = 0; placement_opposes_player(scenario, placement) && slot < SQUAD_SIZE;
             slot++) {
            Loadout *member = &placement->members[slot];
            member->level = (int16_t)max_int(1, member->level - defeats * LEVELS_PER_DEFEAT);
        }
    }
}

/* From camp; it ends at the epilogue, or in camp again. */
static void fight(Run *run, int defeats) {
    PlayableMap map;
    load_map(run, run->progress.chapter, &map);
    flags_carry_in(&run->progress.flags, &map.scenario, false);
    go_shopping(run);
    muster_arrive(&run->progress.party, &map.scenario);
    ck_assert_pstr_eq(party_march_refusal(&run->progress.party), NULL);
    talents_suggest(&run->progress.party, &run->rules, &map.scenario);
    through_a_save(run, NULL);
    progress_advance(&run->progress, &run->campaign, &run->rules);
    progress_take_field(&run->progress, &run->campaign, &map.scenario);
    weaken_enemies(&map.scenario, defeats);

    Battle start;
    BattleSetup setup = {(uint64_t)defeats, run->progress.difficulty,
                         .policies = {ai_policy(AI_TACTICIAN), ai_policy(AI_GREEDY)}};
    battle_start(&start, &map.scenario, &setup, NULL);
    History history;
    history_begin(&history, &map.scenario, &start);
    play_until(&history, SAVE_AT_ROUND);
    char *packed = playable_pack(&map);
    LoadedBattle *battle = through_a_save(
        run, &(BattleRecord){packed, &history, .players = {AI_TACTICIAN, AI_GREEDY}});
    ck_assert_msg(!strstr(packed, "/tilesets/"), "a save names a folder of this installation");
    free(packed);
    history_free(&history);
    playable_free(&map);

    play_until(&battle->history, ROUND_LIMIT_MAX + 1);
    if (battle->history.now.outcome == OUTCOME_PLAYER_WON) {
        progress_win(&run->progress, &run->campaign, &battle->history);
    } else {
        progress_retreat(&run->progress);
    }
    loaded_battle_destroy(battle);
}

static void assert_levels_are_as_expected(const Run *run) {
    const Chapter *chapter = &run->campaign.chapters[run->progress.chapter];
    int expected = chapter->is_side ? roads_level_after(&run->campaign, run->progress.station)
                                    : chapter->level;
    for (int i = 0; i < run->progress.party.hero_count; i++) {
        ck_assert_int_le(abs(run->progress.party.heroes[i].loadout.level - expected), 1);
    }
}

/* Of the open chapters, the first that `wanted` names; else the one that the game proposes. */
static void choose_chapter(Run *run, const char *const *wanted) {
    for (; *wanted; wanted++) {
        int chapter = campaign_find_chapter(&run->campaign, *wanted);
        ck_assert_int_ne(chapter, NONE);
        if (progress_open(&run->progress, &run->campaign) & chapter_bit(chapter)) {
            run->progress.chapter = chapter;
            return;
        }
    }
}

/* Returns the number of victories. It begins as if it had already been beaten `head_start` times.
 */
static int play_to_the_end(Run *run, const char *const *wanted, int head_start) {
    int victories = 0;
    while (run->progress.step != STEP_FINISHED) {
        if (run->progress.step == STEP_JOURNEY) {
            choose_chapter(run, wanted);
        }
        for (int attempt = 0; run->progress.step == STEP_CAMP; attempt++) {
            ck_assert_msg(attempt < ATTEMPTS_MAX, "%s was never won",
                          run->campaign.chapters[run->progress.chapter].id);
            assert_levels_are_as_expected(run);
            fight(run, head_start + attempt);
        }
        victories += run->progress.step == STEP_EPILOGUE;
        progress_advance(&run->progress, &run->campaign, &run->rules);
    }
    through_a_save(run, NULL);
    ck_assert_int_eq(run->progress.step, STEP_FINISHED);
    ck_assert_int_ge(run->progress.party.hero_count, 18);
    return victories;
}

TEST(the_released_campaign_is_played_from_first_chapter_to_last_through_camp_and_saves) {
    Run run;
    run_open(&run, test_source_path("tests/campaign/released/campaigns/released.json"));
    ck_assert_int_eq(play_to_the_end(&run, (const char *[]){NULL}, 0), 8);
    run_close(&run);
}

static void assert_played(const Run *run, const char *const *chapters, bool played) {
    for (; *chapters; chapters++) {
        int chapter = campaign_find_chapter(&run->campaign, *chapters);
        ck_assert_msg(progress_has_done(&run->progress, chapter) == played, "%s", *chapters);
    }
}

/* The two roads share no chapter but those that every player passes. */
static void play_road(const char *const *road, const char *const *other_road) {
    Run run;
    run_open(&run, test_asset_path("campaigns/hearths.json"));
    ck_assert_int_eq(play_to_the_end(&run, road, HEAD_START), 14);
    assert_played(&run, road, true);
    assert_played(&run, other_road, false);
    ck_assert_int_gt(run.progress.flags.count, 0);
    ck_assert_int_gt(progress_star_total(&run.progress), 0);
    ck_assert_int_gt(
        bonds_count_talks_waiting(&run.campaign, &run.progress.rapports, &run.progress.party), 5);
    run_close(&run);
}

static const char *const LOW_ROAD[] = {"03a-mill-race.tmx", "04a-old-armoury.tmx",
                                       "06b-hot-springs.tmx", NULL};
static const char *const HIGH_ROAD[] = {"03b-market-day.tmx", "06a-last-post.tmx",
                                        "06c-glassworks.tmx", NULL};

TEST(the_road_by_the_mill_and_the_springs_is_played_to_the_ending) {
    play_road(LOW_ROAD, HIGH_ROAD);
}

TEST(the_road_by_the_market_and_the_glassworks_is_played_to_the_ending) {
    play_road(HIGH_ROAD, LOW_ROAD);
}

TEST(each_chapters_map_carries_the_roster_expected_at_that_point) {
    Run run;
    run_open(&run, test_asset_path("campaigns/hearths.json"));
    for (int i = 0; i < run.campaign.chapter_count; i++) {
        const Chapter *chapter = &run.campaign.chapters[i];
        run.progress = (Progress){.chapter = i, .step = STEP_CAMP, .station = NONE};
        progress_reconcile(&run.progress, &run.campaign, &run.rules);
        PlayableMap map;
        load_map(&run, i, &map);
        muster_suggest(&run.progress.party, &map.scenario);
        for (int squad = 0; squad < chapter->squad_count; squad++) {
            const Placement *placement =
                &map.scenario.placements[muster_placement(&map.scenario, squad)];
            for (int slot = 0; slot < placement->member_count; slot++) {
                int hero = party_find(&run.progress.party, placement->members[slot].fighter);
                ck_assert_msg(hero != NONE &&
                                  party_post(&run.progress.party, hero).squad == squad &&
                                  placement->members[slot].level == chapter->level,
                              "%s: member %d of squad %d", chapter->map, slot + 1, squad + 1);
            }
        }
        playable_free(&map);
    }
    run_close(&run);
}
