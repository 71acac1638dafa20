/* The replays in tests/stars, which tools/record-stars makes, show that each star can be earned. */
#include <string.h>
#include <zlib.h>

#include "base/file.h"
#include "board/star.h"
#include "bundled.h"
#include "content/saves/replay.h"
#include "support/test.h"

static Replay *read_packed_replay(const char *name) {
    gzFile file = gzopen(path_join(test_source_path("tests/stars").text, name).text, "rb");
    ck_assert_ptr_nonnull(file);
    Buffer text = {0};
    char block[4096];
    for (int size; (size = gzread(file, block, sizeof block)) > 0;) {
        buffer_add(&text, block, (size_t)size);
    }
    ck_assert_int_eq(gzclose(file), Z_OK);
    Error error;
    Replay *replay = replay_parse(buffer_text(&text), strlen(buffer_text(&text)), name, &error);
    ck_assert_ok(replay, error);
    buffer_free(&text);
    return replay;
}

/* A replay carries the map and rules of its day. Its commands are played on today's. */
static unsigned stars_of_replay(const Scenario *scenario, const char *name) {
    Replay *replay = read_packed_replay(name);
    const History *past = &replay->battle->history;
    ck_assert_int_eq(past->start.difficulty, DIFFICULTY_NORMAL);
    BattleSetup setup = {.seed = past->start.seed, .difficulty = DIFFICULTY_NORMAL};
    memcpy(setup.policies, past->start.policies, sizeof setup.policies);
    Battle battle;
    battle_start(&battle, scenario, &setup, NULL);
    for (int i = 0; i < past->entries.count; i++) {
        const Command *command = &past->entries.items[i].command;
        const char *refusal = battle_refusal(scenario, &battle, command);
        ck_assert_msg(!refusal, "%s, command %d: %s", name, i, refusal);
        battle_apply(scenario, &battle, command, NULL, NULL);
    }
    replay_destroy(replay);
    return battle_stars(scenario, &battle);
}

static void check_stars_of_map(const Rules *rules, const char *name, const NameList *replays) {
    PlayableMap map =
        bundled_map(rules, path_join(test_asset_path("maps/campaign").text, name).text);
    size_t stem = strlen(name) - strlen("tmx");
    unsigned earned = 0;
    for (int i = 0; i < replays->count; i++) {
        if (strncmp(replays->items[i], name, stem) == 0) {
            earned |= stars_of_replay(&map.scenario, replays->items[i]);
        }
    }
    ck_assert_msg(earned == STARS_ALL, "%s: no kept replay earns some of its stars", name);
    playable_free(&map);
}

TEST(every_star_of_every_chapter_is_earned_by_a_kept_replay) {
    Rules rules = bundled_rules(NULL);
    NameList maps = {0};
    NameList replays = {0};
    Error error;
    ck_assert_ok(folder_list(test_asset_path("maps/campaign").text, ".tmx", &maps, &error), error);
    ck_assert_ok(folder_list(test_source_path("tests/stars").text, ".json.gz", &replays, &error),
                 error);
    ck_assert_int_gt(maps.count, 0);
    for (int i = 0; i < maps.count; i++) {
        check_stars_of_map(&rules, maps.items[i], &replays);
    }
    name_list_free(&replays);
    name_list_free(&maps);
    rules_free(&rules);
}
