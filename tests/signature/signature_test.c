/* The engine's signature: seeded games, hashed from their events as a log prints them.
 *
 * A refactoring leaves the two .txt files beside this one as they are. A change to the rules, the
 * maps or an AI replaces them on purpose, and its commit says so. */
#include "support/test.h"

#include <inttypes.h>

#include "ai/duel_ai.h"
#include "base/file.h"
#include "content/event_json.h"
#include "content/rules_read.h"
#include "content/scenario/playable.h"
#include "content/words/word_file.h"
#include "match/sim.h"

enum { GAMES = 2, BUDGET = 300, STRATEGIST_BUDGET = 10, DUELS = 12, STRATEGIST_DUELS = 1 };

static Rules game_rules(void) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    return rules;
}

static uint64_t hash_events(uint64_t hash, const EventLog *events) {
    for (int i = 0; i < events->count; i++) {
        json_t *json = event_to_json(&events->items[i]);
        char *text = json_dumps(json, JSON_COMPACT);
        hash = hash_text(hash, text);
        free(text);
        json_decref(json);
    }
    return hash;
}

/* Leaves what was found in the build folder, to be copied over the record if it is meant. */
static void expect_signature(const char *name, Buffer *found) {
    Buffer recorded;
    Error error;
    Path record = path_join(test_source_path("tests/signature").text, name);
    Path copy = test_build_path(name);
    ck_assert_ok(file_write(copy.text, found->data, found->size, NULL, &error), error);
    ck_assert_ok(file_read_text(record.text, 1, &recorded, &error), error);
    ck_assert_msg(text_equal(recorded.data, found->data), "play has changed: compare %s with %s",
                  record.text, copy.text);
    buffer_free(&recorded);
    buffer_free(found);
}

/* Each AI plays on another difficulty, so that all three are covered. */
static uint64_t hash_battles(const Scenario *scenario, AiKind kind) {
    Sim sim;
    uint64_t hash = 0;
    int budget = kind == AI_STRATEGIST ? STRATEGIST_BUDGET : BUDGET;
    sim_begin(&sim, scenario,
              &(SimSetup){.games = GAMES,
                          .seed = 1,
                          .players = {kind, kind},
                          .budgets = {budget, budget},
                          .difficulty = (Difficulty)(kind % DIFFICULTY_COUNT)});
    while (sim_step(&sim)) {
        hash = hash_events(hash, &sim.match.events);
    }
    sim_free(&sim);
    return hash;
}

static void sign_maps(const Rules *rules, WordList words, const char *folder, Buffer *out) {
    NameList names;
    Error error;
    ck_assert_ok(folder_list(test_asset_path(folder).text, ".tmx", &names, &error), error);
    for (int i = 0; i < names.count; i++) {
        PlayableMap map;
        Path path = path_join(test_asset_path(folder).text, names.items[i]);
        ck_assert_ok(playable_load(&map, path.text, rules, &error), error);
        map.scenario.words = words;
        for (AiKind kind = 0; kind < AI_KIND_COUNT; kind++) {
            buffer_format(out, "%016" PRIx64 " %s %s\n", hash_battles(&map.scenario, kind),
                          names.items[i], ai_kind_ids[kind]);
        }
        playable_free(&map);
    }
    name_list_free(&names);
}

TEST(battles_on_the_bundled_maps_play_as_recorded) {
    Rules rules = game_rules();
    WordList words;
    Error error;
    ck_assert_ok(word_file_load_game(&words, &error), error);
    Buffer found = {0};
    sign_maps(&rules, words, "maps/campaign", &found);
    sign_maps(&rules, words, "maps/skirmish", &found);
    expect_signature("battles.txt", &found);
    word_file_free(&words);
    rules_free(&rules);
}

static uint64_t hash_duel(uint64_t hash, const Rules *rules, const AiKind kinds[2], uint64_t seed) {
    Random draw = {seed};
    Squad squads[2];
    for (int side = 0; side < 2; side++) {
        Loadout members[SQUAD_SIZE];
        int count = loadouts_draw(rules, DUEL_LEVEL, &draw, members);
        squads[side] = squad_from_loadouts(rules, members, count);
    }
    Match match = {.seats = {seat_computer(kinds[0], 0, 0), seat_computer(kinds[1], 0, 0)}};
    match_begin_duel(&match, rules, squads, seed);
    ck_assert(match_run(&match, &(Error){0}));
    hash = hash_events(hash, &match.events);
    match_free(&match);
    return hash;
}

TEST(duels_between_each_two_ais_play_as_recorded) {
    Rules rules = game_rules();
    Buffer found = {0};
    for (int pair = 0; pair < AI_KIND_COUNT * AI_KIND_COUNT; pair++) {
        AiKind kinds[2] = {pair / AI_KIND_COUNT, pair % AI_KIND_COUNT};
        uint64_t hash = 0;
        bool is_slow = kinds[0] == AI_STRATEGIST || kinds[1] == AI_STRATEGIST;
        for (int duel = 0; duel < (is_slow ? STRATEGIST_DUELS : DUELS); duel++) {
            hash = hash_duel(hash, &rules, kinds, (uint64_t)pair * DUELS + duel);
        }
        buffer_format(&found, "%016" PRIx64 " %s %s\n", hash, ai_kind_ids[kinds[0]],
                      ai_kind_ids[kinds[1]]);
    }
    expect_signature("duels.txt", &found);
    rules_free(&rules);
}
