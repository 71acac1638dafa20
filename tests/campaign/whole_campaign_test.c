/* Whole campaigns, played by the computer from the first chapter to the last. */
#include "campaign/muster.h"
#include "campaign/spoils.h"
#include "content/rules_read.h"
#include "content/saves/campaign_read.h"
#include "content/saves/save.h"
#include "content/scenario/playable.h"
#include "support/test.h"

#include <string.h>

enum { SMALL_BUDGET = 150, ATTEMPTS_MAX = 12, LEVELS_PER_DEFEAT = 4, SAVE_AT_ROUND = 2 };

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
    Ai *players[TEAMS_MAX] = {ai_create(AI_TACTICIAN, SMALL_BUDGET, 0),
                              ai_create(AI_GREEDY, SMALL_BUDGET, 0)};
    while (history->now.outcome == OUTCOME_NONE && history->now.round < round) {
        Command command;
        if (ai_think(players[battle_deciding_team(&history->now)], history->scenario, &history->now,
                     &command)) {
            history_apply(history, &command, false, NULL);
        }
    }
    ai_destroy(players[TEAM_PLAYER]);
    ai_destroy(players[TEAM_ENEMY]);
}

/* The way through the campaign is under test, not its balance: however the numbers are tuned, a few
 * defeats bring the enemy down to level 1. */
static void weaken_enemies(Scenario *scenario, int defeats) {
    for (int i = 0; i < scenario->placement_count; i++) {
        Placement *placement = &scenario->placements[i];
        for (int slot = 0; placement->team == TEAM_ENEMY && slot < SQUAD_SIZE; slot++) {
            Loadout *member = &placement->members[slot];
            member->level = (int16_t)max_int(1, member->level - defeats * LEVELS_PER_DEFEAT);
        }
    }
}

/* From camp; it ends at the epilogue, or in camp again. */
static void fight(Run *run, int defeats) {
    PlayableMap map;
    load_map(run, run->progress.chapter, &map);
    go_shopping(run);
    muster_arrive(&run->progress.party, &map.scenario);
    through_a_save(run, NULL);
    progress_advance(&run->progress, &run->campaign, &run->rules);
    muster_field(&run->progress.party, &map.scenario);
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
    int expected = run->campaign.chapters[run->progress.chapter].level;
    for (int i = 0; i < run->progress.party.hero_count; i++) {
        ck_assert_int_le(abs(run->progress.party.heroes[i].loadout.level - expected), 1);
    }
}

TEST(the_released_campaign_is_played_from_first_chapter_to_last_through_camp_and_saves) {
    Run run;
    run_open(&run, test_source_path("tests/campaign/released/campaigns/released.json"));
    int victories = 0;
    while (run.progress.step != STEP_FINISHED) {
        for (int attempt = 0; run.progress.step == STEP_CAMP; attempt++) {
            ck_assert_msg(attempt < ATTEMPTS_MAX, "chapter %d was never won", victories + 1);
            assert_levels_are_as_expected(&run);
            fight(&run, attempt);
        }
        victories += run.progress.step == STEP_EPILOGUE;
        progress_advance(&run.progress, &run.campaign, &run.rules);
    }
    through_a_save(&run, NULL);
    ck_assert_int_eq(run.progress.step, STEP_FINISHED);
    ck_assert_int_eq(victories, run.campaign.chapter_count);
    ck_assert_int_ge(victories, 8);
    ck_assert_int_ge(run.progress.party.hero_count, 18);
    run_close(&run);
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
