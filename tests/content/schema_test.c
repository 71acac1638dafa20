/* The schema as a writer. rules_test.c has it as a reader. */
#include "support/test.h"

#include "content/rules/schema.h"
#include "content/rules_read.h"

static Rules rules;

/* Apostrophes stand for quotes. */
static json_t *parse(const char *text) {
    char json[512];
    text_copy(json, sizeof json, text);
    for (char *at = json; (at = strchr(at, '\''));) {
        *at = '"';
    }
    json_t *value = json_loads(json, 0, NULL);
    ck_assert_msg(value, "%s", json);
    return value;
}

static void open_rules(void) {
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
}

TEST(writing_leaves_each_of_the_games_entries_as_it_is) {
    open_rules();
    json_t *source = json_loads(rules.source, 0, NULL);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const char *id;
        json_t *entry;
        json_object_foreach(json_object_get(source, section_ids[section]), id, entry) {
            json_t *written = json_deep_copy(entry);
            Error error;
            ck_assert_ok(rule_write_entry(&rules, section, id, written, &error), error);
            ck_assert_msg(json_equal(written, entry), "%s", json_dumps(written, JSON_COMPACT));
            json_decref(written);
        }
    }
    json_decref(source);
    rules_free(&rules);
}

TEST(writing_drops_what_no_longer_applies_and_supplies_what_is_needed) {
    static const struct {
        Section section;
        const char *given;
        const char *written;
    } cases[] = {
        {SECTION_MOVES, "{}", "{'element': 'neutral', 'kind': 'physical', 'power': 60}"},
        {SECTION_MOVES, "{'element': 'ice', 'kind': 'support', 'power': 40, 'min_range': 3}",
         "{'element': 'ice', 'kind': 'support', 'min_range': 1}"},
        {SECTION_ITEMS, "{'hooks': [{'on': 'touched', 'do': 'status', 'share': [1, 2]}]}",
         "{'hooks': [{'on': 'touched', 'do': 'status', 'status': 'burn'}]}"},
        {SECTION_ITEMS, "{'hooks': [{'on': 'stat', 'do': 'cure', 'chance': 5}]}",
         "{'hooks': [{'on': 'stat', 'do': 'scale', 'share': [5, 4], 'stat': 'attack'}]}"},
        {SECTION_ENTRANCES, "{}",
         "{'effects': [{'do': 'push', 'who': 'foes', 'within': 1, 'by': 1}]}"},
        {SECTION_TERRAIN, "{'lasts': 2}", "{'cost': {}, 'lasts': 2, 'then': 'plain'}"},
        {SECTION_TERCETS, "{'shape': 'around', 'range': 2, 'size': 0}",
         "{'shape': 'around', 'size': 1, 'power': 45}"},
    };
    open_rules();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *entry = parse(cases[i].given);
        json_t *wanted = parse(cases[i].written);
        Error error;
        ck_assert_ok(rule_write_entry(&rules, cases[i].section, "x", entry, &error), error);
        ck_assert_msg(json_equal(entry, wanted), "%s", json_dumps(entry, JSON_COMPACT));
        json_decref(entry);
        json_decref(wanted);
    }
    rules_free(&rules);
}

TEST(an_entry_that_cannot_be_mended_gets_the_readers_error) {
    open_rules();
    json_t *entry = parse("{'kind': 'support', 'target': 'self', 'effects': [{'do': 'push'}]}");
    Error error;
    ck_assert(!rule_write_entry(&rules, SECTION_MOVES, "x", entry, &error));
    ck_assert_contains(error.text, "effects[0].who: cannot be \"foe\" here");
    json_decref(entry);
    rules_free(&rules);
}
