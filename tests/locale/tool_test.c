/* The tool reads the data with parsers of its own, so these hold it to what the game loads. */
#include "shown.h"

#include "content/rules_read.h"
#include "content/scenario/playable.h"
#include "support/test.h"

static void expect_listed(const NameList *strings, const char *english) {
    ck_assert_msg(!*english || is_listed(strings, english), "\"%s\" is not gathered", english);
}

static void expect_rules(const NameList *strings, const Rules *rules) {
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (int id = 0; id < rules->counts[section]; id++) {
            expect_listed(strings, rules_label(rules, section, (Id)id)->name);
            expect_listed(strings, rules_label(rules, section, (Id)id)->description);
        }
    }
    for (int id = 0; id < rules->counts[SECTION_FIGHTERS]; id++) {
        expect_listed(strings, rules->fighters[id].title);
    }
    for (int id = 0; id < rules->counts[SECTION_BOSSES]; id++) {
        const Boss *boss = &rules->bosses[id];
        expect_listed(strings, boss->body.title);
        for (int i = 0; i < boss->state_count; i++) {
            expect_listed(strings, boss->states[i].label.name);
            expect_listed(strings, boss->states[i].label.description);
        }
    }
}

static void expect_scenario(const NameList *strings, const Scenario *scenario) {
    expect_listed(strings, scenario->name);
    expect_listed(strings, scenario->description);
    for (int i = 0; i < scenario->placement_count; i++) {
        expect_listed(strings, scenario->placements[i].name);
    }
    for (int i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        expect_listed(strings, trigger->hint);
        for (int line = 0; line < trigger->line_count; line++) {
            expect_listed(strings, trigger->lines[line].text);
        }
    }
}

static void expect_maps(const NameList *strings, const Rules *rules, const char *relative) {
    Path folder = test_asset_path(relative);
    Error error;
    NameList names = {0};
    ck_assert_ok(folder_list(folder.text, ".tmx", &names, &error), error);
    ck_assert_int_gt(names.count, 0);
    for (int i = 0; i < names.count; i++) {
        PlayableMap map;
        ck_assert_ok(
            playable_load(&map, path_join(folder.text, names.items[i]).text, rules, &error), error);
        expect_scenario(strings, &map.scenario);
        playable_free(&map);
    }
    name_list_free(&names);
}

TEST(the_tool_gathers_the_texts_that_the_game_loads) {
    NameList strings = shown_strings(test_source_path("assets").text);
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    expect_rules(&strings, &rules);
    expect_maps(&strings, &rules, "maps/campaign");
    expect_maps(&strings, &rules, "maps/skirmish");
    rules_free(&rules);
    name_list_free(&strings);
}

TEST(a_mod_lists_its_own_texts_and_the_speakers_that_are_no_ids) {
    test_write_file("mod/maps/a.tmx", "<map><properties><property name='dialogue'>"
                                      "Tindra: Say \"100%s\"\nOld Miller: Undo\n:Mind: ice"
                                      "</property></properties></map>");
    test_write_file("mod/campaigns/a.json",
                    "\xef\xbb\xbf{\"before\": [{\"speaker\": \"brine\", \"text\": \"Tea?\"}]}");
    NameList strings = shown_strings(test_scratch_path("mod").text);
    static const char *const expected[] = {"Tea?", "Say \"100%s\"", "Old Miller", "Mind: ice"};
    ck_assert_int_eq(strings.count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        ck_assert_str_eq(strings.items[i], expected[i]);
    }
    name_list_free(&strings);
}

TEST(an_update_keeps_translations_adds_new_strings_and_drops_old_ones) {
    test_write_file("mod/rules/a.json",
                    "{\"items\": {\"pot\": {\"name\": \"Teapot\", \"description\": \"Hot.\"}}}");
    Path path = test_write_file(
        "mod/locale/ko.po", "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                            "msgid \"Teapot\"\nmsgstr \"찻주전자\"\n"
                            "msgid \"Unused\"\nmsgstr \"안 씀\"\n");
    Buffer report = {0};
    run_update_catalogues("", test_scratch_path("mod").text, &report);
    ck_assert_contains(buffer_text(&report), "1 to translate");
    Buffer merged = {0};
    Error error;
    ck_assert_ok(file_read_text(path.text, FILE_MIB_MAX, &merged, &error), error);
    ck_assert_contains(merged.data, "#. items.pot.name\nmsgid \"Teapot\"\nmsgstr \"찻주전자\"");
    ck_assert_contains(merged.data, "msgid \"Hot.\"\nmsgstr \"\"");
    ck_assert_ptr_null(strstr(merged.data, "Unused"));
    buffer_free(&merged);
    buffer_free(&report);
}
