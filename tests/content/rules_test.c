#include "support/test.h"

#include "base/text.h"
#include "content/event_json.h"
#include "content/rules_read.h"

/* Apostrophes stand for quotes, to keep the cases readable. */
static const char *as_json(const char *text) {
    static char json[1024];
    text_copy(json, sizeof json, text);
    for (char *at = json; (at = strchr(at, '\''));) {
        *at = '"';
    }
    return json;
}

#define FIRE "'elements': {'fire': {}}, "
#define MOVE(keys) "{" FIRE "'moves': {'m': {'element': 'fire', " keys "}}}"
#define EFFECT(keys) MOVE("'kind': 'magic', 'power': 5, 'effects': [{" keys "}]")
#define BODY                                                                                       \
    "'elements': ['fire'], 'stats': {'hp': 1, 'attack': 1, 'defense': 1, 'magic': 1, 'resist': "   \
    "1, 'speed': 1}"

TEST(a_broken_rule_is_refused_with_its_file_place_and_cause) {
    static const char *const cases[][2] = {
        {"", "line 1"},
        {"{'moves': {\n'a': }}", "line 2"},
        {"[]", "must be an object, not a list"},
        {"{'move': {}}", "unknown key 'move'; did you mean 'moves'?"},
        {"{'talents': {'t': {'bends': [{'rule': 'ekho'}]}}}", "did you mean 'echo'?"},
        {"{'talents': {'t': {'bends': [{'rule': 'withdraw'}]}}}", "talents.t.bends[0].by"},
        {"{'talents': {'t': {'bends': [{'rule': 'echo', 'by': 2}]}}}", "by: means nothing"},
        {"{'talents': {'t': {'hooks': [{'on': 'landed', 'do': 'cure', 'chance': 5}]}}}", "chance"},
        {"{'relics': {'r': {'effects': [{'do': 'leap', 'who': 'self'}]}}}", "effects[0].on"},
        {"{'relics': {'r': {'rarity': 'rair'}}}", "did you mean 'rare'?"},
        {"{'Moves': {}}", "did you mean 'moves'?"},
        {"{'terrain': {'a': {'cost': {}}, 'a': {'cost': {}}}}", "duplicate"},
        {"{'terrain': {'a': {'cost': {'fut': 1}}}}",
         "terrain.a.cost: unknown gait 'fut'; did you mean 'foot'?"},
        {"{'terrain': {'a': {'cost': {'foot': 0}}}}",
         "terrain.a.cost.foot: must be a whole number from 1 to 99"},
        {"{'terrain': {'a': {'cost': {}, 'art': '../x'}}}", "bare name"},
        {"{'elements': {'fire': {'double': ['fier']}}}",
         "elements.fire.double[0]: unknown element 'fier'"},
        {"{'elements': {'fire': {'colour': 'red'}}}", "must be a colour"},
        {MOVE("'kind': 'magic'"), "moves.m.power: physical and magic moves need it"},
        {MOVE("'kind': 'magic', 'power': '40'"), "must be a whole number, not text"},
        {MOVE("'kind': 'magic', 'power': 1.5"), "not 1.5"},
        {MOVE("'power': 5"), "moves.m.kind: missing"},
        {MOVE("'kind': 'magic', 'power': 5, 'area': 1, 'contact': true"), "an area move cannot"},
        {EFFECT("'do': 'heel'"),
         "moves.m.effects[0].do: unknown effect 'heel'; did you mean 'heal'?"},
        {EFFECT("'do': 'heal', 'share': [1, 0]"), "share[1]: must be a whole number from 1"},
        {EFFECT("'do': 'cure', 'by': 1"), "by: means nothing to this effect"},
        {EFFECT("'do': 'endure'"), "cannot be used in a move"},
        {EFFECT("'do': 'cure', 'who': 'ally'"), "cannot be 'ally' here"},
        {"{'items': {'i': {'hooks': [{'on': 'touched', 'do': 'switch'}]}}}",
         "cannot be used with on: touched"},
        {"{" FIRE "'fighters': {'f': {" BODY ", 'moves': {'x': 1}}}}",
         "fighters.f.moves: unknown move 'x'"},
        {"{" FIRE "'bosses': {'b': {" BODY ", 'states': {}}}}", "needs a state called 'rest'"},
        {"{" FIRE "'bosses': {'b': {" BODY ", 'states': {'rest': {'do': 'strike'}}}}}",
         "states.rest.move: missing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rules rules;
        Error error;
        ck_assert_msg(!rules_parse(&rules, as_json(cases[i][0]), "my.json", &error), "case %d", i);
        ck_assert_contains(error.text, "my.json: ");
        ck_assert_contains(error.text, as_json(cases[i][1]));
    }
}

#define TERRAIN(entries) "{" FIRE "'terrain': {" entries "}}"
#define ENTRANCE(keys) "{" FIRE "'entrances': {'e': {'effects': [{" keys "}]}}}"

TEST(a_table_of_the_ground_or_the_board_that_loops_or_is_malformed_is_refused_by_name) {
    static const char *const cases[][2] = {
        {TERRAIN("'a': {'cost': {}, 'lasts': 1, 'then': 'b'}, 'b': {'cost': {}, 'lasts': 1, "
                 "'then': 'a'}"),
         "terrain.b: would change for ever: 'a' turns back into it"},
        {TERRAIN("'wood': {'cost': {}, 'struck': {'fire': 'blaze'}}, 'blaze': {'cost': {}, "
                 "'lasts': 1, 'spreads': 'fire', 'then': 'wood'}"),
         "terrain.blaze: would change for ever"},
        {TERRAIN("'a': {'cost': {}, 'spreads': 'fire'}"), "terrain.a: would spread for ever"},
        {TERRAIN("'a': {'cost': {}, 'lasts': 2}"), "terrain.a: 'then' goes with"},
        {TERRAIN("'a': {'cost': {}, 'lasts': 2, 'hp': 2, 'then': 'a'}"), "but not both"},
        {TERRAIN("'a': {'cost': {}, 'struck': {'fier': 'a'}}"), "did you mean 'fire'?"},
        {TERRAIN("'a': {'cost': {}, 'struck': {'fire': 'b'}}"), "struck.fire: unknown terrain"},
        {TERRAIN("'a': {'cost': {}, 'struck': ['fire']}"), "struck: must be an object"},
        {TERRAIN("'a': {'cost': {}, 'hazard': {}}"), "hazard.share: missing"},
        {TERRAIN("'a': {'cost': {}, 'hooks': [{'on': 'touched', 'do': 'cure'}]}"), "unknown hook"},
        {"{'entrances': {'e': {}}}", "entrances.e.effects: missing"},
        {ENTRANCE("'do': 'lepa', 'who': 'self'"), "did you mean 'leap'?"},
        {ENTRANCE("'do': 'root', 'who': 'foe'"), "within: missing"},
        {ENTRANCE("'do': 'swap', 'who': 'foes', 'within': 1"), "cannot be 'foes' here"},
        {ENTRANCE("'do': 'drain', 'who': 'self'"), "'drain' cannot be used here"},
        {ENTRANCE("'do': 'leap', 'who': 'self', 'by': 2"), "by: means nothing"},
        {"{'tercets': {'t': {'shape': 'around', 'range': 2, 'power': 5}}}", "range: means nothing"},
        {"{" FIRE "'bosses': {'b': {" BODY
         ", 'states': {'rest': {'do': 'rest', 'raises': {'rset': 2}}}}}}",
         "did you mean 'rest'?"},
        {"{" FIRE "'bosses': {'b': {" BODY ", 'states': {'rest': {'do': 'summon'}}}}}",
         "summons: missing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rules rules;
        Error error;
        ck_assert_msg(!rules_parse(&rules, as_json(cases[i][0]), "my.json", &error), "case %d", i);
        ck_assert_contains(error.text, "my.json: ");
        ck_assert_contains(error.text, as_json(cases[i][1]));
    }
}

TEST(nesting_past_the_limit_is_refused_by_name) {
    char text[80] = {0};
    memset(text, '[', 65);
    Rules rules;
    Error error;
    ck_assert(!rules_parse(&rules, text, "deep.json", &error));
    ck_assert_contains(error.text, "limit of 64");
}

TEST(rules_are_read_as_people_save_them) {
    Path path = test_write_file(
        "규칙.JSON", as_json("\xef\xbb\xbf{\r\n" FIRE "\r\n'moves': {'불 %s': {'name': '<b>%s',"
                             "'element': ' Fire', 'kind': 'MAGIC ', 'power': 40.0}}}\r\n"));
    Rules rules;
    Error error;
    ck_assert_ok(rules_read(&rules, path_folder(path.text).text, &error), error);
    const Move *move = &rules.moves[rules_find(&rules, SECTION_MOVES, "불 %s")];
    ck_assert_str_eq(move->label.name, "<b>%s");
    ck_assert_int_eq(move->kind, MOVE_MAGIC);
    ck_assert_int_eq(move->power, 40);
    rules_free(&rules);
}

TEST(a_mod_adds_entries_and_changes_only_the_keys_that_it_names) {
    Path base =
        test_write_file("base.json", as_json(MOVE("'kind': 'magic', 'power': 5, 'range': 2")));
    test_write_file("mod/rules/more.json",
                    as_json("{'moves': {'m': {'power': 9}}, 'elements': {'air': {}}}"));
    Rules rules;
    Error error;
    test_use_mod(test_scratch_path("mod").text);
    ck_assert_ok(rules_read(&rules, base.text, &error), error);
    ck_assert_int_eq(rules.moves[0].power, 9);
    ck_assert_int_eq(rules.moves[0].range, 2);
    ck_assert_int_eq(rules.counts[SECTION_ELEMENTS], 2);
    rules_free(&rules);

    test_write_file("mod/rules/worse.json", as_json("{'moves': {'m': {'range': 99}}}"));
    ck_assert(!rules_read(&rules, base.text, &error));
    ck_assert_contains(error.text, "worse.json: moves.m.range");
}

TEST(the_games_rules_read_back_from_their_own_source) {
    Rules rules;
    Rules again;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    ck_assert_ok(rules_parse(&again, rules.source, "source", &error), error);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        ck_assert_int_eq(again.counts[section], rules.counts[section]);
        for (int id = 0; id < rules.counts[section]; id++) {
            ck_assert_str_eq(rules_label(&again, section, id)->id, rules_id(&rules, section, id));
        }
    }
    rules_free(&rules);
    rules_free(&again);
}

/* Each kind uses some of the keys; together they use them all. */
TEST(every_kind_of_event_survives_json) {
    json_t *given = json_pack("{ss si si si si si si sb s[ii] s[iiiiiii]}", "cause", "forced",
                              "piece", 1, "slot", 2, "id", 4, "detail", 5, "before", 6, "after", -7,
                              "critical", true, "at", 8, 9, "zone", -1, 2, 3, 4, 5, 6, 1);
    json_t *kept = json_object();
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        json_object_set_new(given, "event", json_string(event_kind_ids[kind]));
        Error error;
        JsonNode root = json_root(given, &error);
        Event read = event_from_json(root);
        ck_assert_ok(json_ok(root), error);
        ck_assert(read.kind == kind && read.cause == CAUSE_FORCED && read.other == NONE);
        json_t *written = event_to_json(&read);
        const char *key;
        json_t *value;
        json_object_foreach(written, key, value) {
            ck_assert_msg(json_equal(value, json_object_get(given, key)), "%s", key);
        }
        json_object_update_new(kept, written);
    }
    ck_assert(json_equal(kept, given));
    json_decref(kept);
    json_decref(given);
}
