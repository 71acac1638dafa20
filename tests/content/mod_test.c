/* What a mod changes in the game's own data, and what it leaves. */
#include "support/test.h"

#include "content/json.h"
#include "content/rules_read.h"
#include "content/words/word_file.h"

#define DECASYS(keys) "{'bosses': {'decasys': {" keys "}}}"

/* Apostrophes stand for quotes, to keep the cases readable. */
static Path as_json(const char *text) {
    Path json = path_from(text);
    for (char *at = json.text; (at = strchr(at, '\''));) {
        *at = '"';
    }
    return json;
}

static bool read_with_mod(const char *text, Rules *out, Error *error) {
    test_write_file("mod/rules/changes.json", as_json(text).text);
    test_use_mod(test_scratch_path("mod").text);
    return rules_read_game(out, error);
}

static json_t *merged_rules(const char *mod) {
    Rules rules;
    Error error;
    ck_assert_ok(read_with_mod(mod, &rules, &error), error);
    json_t *merged = json_loads(rules.source, 0, NULL);
    rules_free(&rules);
    return merged;
}

/* The mod must leave the game's rules as they are, but for `value` at `place`, such as "a.0.b". */
static void assert_only_change(const char *mod, const char *place, const char *value) {
    json_t *expected = merged_rules("{}");
    json_t *parent = expected;
    Path keys = path_from(place);
    char *key = keys.text;
    for (char *dot; (dot = strchr(key, '.')); key = dot + 1) {
        *dot = '\0';
        int index;
        parent =
            text_to_int(key, &index) ? json_array_get(parent, index) : json_object_get(parent, key);
    }
    json_t *changed = json_loads(as_json(value).text, JSON_DECODE_ANY, NULL);
    ck_assert(!json_equal(json_object_get(parent, key), changed));
    ck_assert_int_eq(json_object_set_new(parent, key, changed), 0);
    json_t *found = merged_rules(mod);
    ck_assert_msg(json_equal(found, expected), "%s changes something else", mod);
    json_decref(found);
    json_decref(expected);
}

TEST(naming_one_stat_changes_only_that) {
    assert_only_change("{'fighters':{'tindra':{'stats':{'hp':200}}}}", "fighters.tindra.stats.hp",
                       "200");
    assert_only_change(DECASYS("'stats': {'speed': 1}"), "bosses.decasys.stats.speed", "1");
}

TEST(naming_one_part_of_a_boss_changes_only_that) {
    assert_only_change(DECASYS("'states': {'stomp': {'weight': 999}}"),
                       "bosses.decasys.states.stomp.weight", "999");
    assert_only_change(DECASYS("'states': {'rest': {'weight': 0}}"),
                       "bosses.decasys.states.rest.weight", "0");
    assert_only_change(DECASYS("'states': {'flee': {'do': 'retreat'}}"),
                       "bosses.decasys.states.flee", "{'do': 'retreat'}");
    assert_only_change(DECASYS("'phases': [{'weights': {'stomp': 999}}]"),
                       "bosses.decasys.phases.0.weights.stomp", "999");
    assert_only_change(DECASYS("'phases': [{'below': 7}]"), "bosses.decasys.phases.0.below", "7");
}

TEST(a_table_that_is_complete_replaces_the_games) {
    assert_only_change(DECASYS("'phases': [{'below': 50, 'weights': {'stomp': 1}}]"),
                       "bosses.decasys.phases", "[{'below': 50, 'weights': {'stomp': 1}}]");
    assert_only_change(DECASYS("'phases': []"), "bosses.decasys.phases", "[]");
    assert_only_change("{'terrain': {'forest': {'cost': {'wing': 1}}}}", "terrain.forest.cost",
                       "{'wing': 1}");
    assert_only_change("{'fighters': {'tindra': {'moves': {'hailfall': 1}}}}",
                       "fighters.tindra.moves", "{'hailfall': 1}");

    Rules rules;
    Error error;
    ck_assert_ok(read_with_mod(DECASYS("'phases': [], 'states': {'Rest': {'do': 'rest'},"
                                       "'advance': {'do': 'walk'}}"),
                               &rules, &error),
                 error);
    const Boss *boss = &rules.bosses[rules_find(&rules, SECTION_BOSSES, "decasys")];
    ck_assert_int_eq(boss->state_count, 2);
    ck_assert_int_eq(boss->phases[0].weights[1], NONE);
    rules_free(&rules);
}

TEST(new_states_need_not_replace_the_phases_that_name_the_old_ones) {
    Rules rules;
    Error error;
    ck_assert_ok(read_with_mod(DECASYS("'states': {'rest': {'do': 'rest'}}"), &rules, &error),
                 error);
    const Boss *boss = &rules.bosses[rules_find(&rules, SECTION_BOSSES, "decasys")];
    ck_assert(boss->state_count == 1 && boss->phases[1].weights[0] > 0);
    rules_free(&rules);
}

TEST(a_faulty_partial_change_names_the_mods_file_and_the_place) {
    static const char *const cases[][2] = {
        {DECASYS("'stats': {'sped': 1}"), "stats: unknown key 'sped'; did you mean 'speed'?"},
        {DECASYS("'stats': 1"), "stats: must be an object"},
        {DECASYS("'states': {'stmop': {'weight': 1}}"), "did you mean the state 'stomp'?"},
        {DECASYS("'states': {'juggle': {'weight': 1}}"), "states.juggle.do: missing"},
        {DECASYS("'states': {'stomp': 1}"), "states.stomp: must be an object"},
        {DECASYS("'phases': [3]"), "phases[0]: must be an object"},
        {DECASYS("'phases': [{}, {'weights': {}}]"), "phases[1].below: missing"},
        {"{'fighters': {'new': {'elements': ['fire'], 'stats': {'hp': 1}}}}", "attack: missing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rules rules;
        Error error;
        ck_assert_msg(!read_with_mod(cases[i][0], &rules, &error), "%s", cases[i][0]);
        ck_assert_contains(error.text, "mod/rules/changes.json: ");
        Path expected = as_json(cases[i][1]);
        ck_assert_contains(error.text, expected.text);
    }
}

TEST(a_mods_word_list_replaces_the_games) {
    test_write_file("mod/words/en.txt", "Zebra\n");
    test_use_mod(test_scratch_path("mod").text);
    WordList list;
    Error error;
    ck_assert_ok(word_file_load_game(&list, &error), error);
    ck_assert_int_eq(list.count, 1);
    ck_assert_str_eq(list.words[0].letters, "zebra");
    word_file_free(&list);
}

TEST(a_mods_own_terrain_takes_nothing_from_the_living_ground_of_that_id) {
    test_write_file("mod/rules/old.json", "{\"terrain\": {\"thicket\": {\"cost\": {\"foot\": 3}},"
                                          " \"forest\": {\"cost\": {\"foot\": 3}},"
                                          " \"rubble\": {\"name\": \"Debris\"}}}");
    test_use_mod(test_scratch_path("mod").text);
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    ck_assert_int_eq(rules.terrain[rules_find(&rules, SECTION_TERRAIN, "thicket")].cover, 0);
    ck_assert_int_gt(rules.terrain[rules_find(&rules, SECTION_TERRAIN, "forest")].cover, 0);
    ck_assert_int_gt(rules.terrain[rules_find(&rules, SECTION_TERRAIN, "rubble")].cover, 0);
    rules_free(&rules);
}
