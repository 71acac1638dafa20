#include "support/test.h"

#include "content/json.h"
#include "content/rules/duel_script.h"
#include "content/rules_read.h"
#include "content/saves/campaign_read.h"
#include "content/tiled/map.h"
#include "content/user/settings.h"

#define COMMENT "comments are not allowed"
#define COMMA "a trailing comma is not allowed"

static Error refusal(const char *text) {
    Error error;
    ck_assert_ptr_null(json_read_text(text, strlen(text), "a.json", &error));
    return error;
}

TEST(a_comment_or_a_trailing_comma_is_named_with_its_place) {
    static const char *const cases[][2] = {
        {"// first\n{}", "a.json: line 1, column 1: not valid JSON: " COMMENT},
        {"{\"가\": 1/* one */}", "line 1, column 8: not valid JSON: " COMMENT},
        {"[1, // last\n]", "line 1, column 5: not valid JSON: " COMMENT},
        {"{}\n# end", "line 2, column 1: not valid JSON: " COMMENT},
        {"{\"가\": 1,\r\n\r\n}", "line 1, column 8: not valid JSON: " COMMA},
        {"{\"a\":\n [1, 2,]}", "line 2, column 7: not valid JSON: " COMMA},
        {"{},\n", "line 1, column 3: not valid JSON: " COMMA},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = refusal(cases[i][0]);
        ck_assert_contains(error.text, cases[i][1]);
    }
}

TEST(other_faults_are_not_blamed_on_comments_or_commas) {
    static const char *const texts[] = {
        "",    "[\"a // b\" 1]", "[\"\\#\"]", "[1,,2]", "[1 2,]", "[\"a,]",
        "[1,", "[1/2]",          "{\"a\":}",  "[\"#"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Error error = refusal(texts[i]);
        ck_assert_msg(!strstr(error.text, "not allowed"), "%s: %s", texts[i], error.text);
    }
}

static void assert_says(bool was_read, const Error *error, const char *const expected[2]) {
    ck_assert(!was_read);
    ck_assert_contains(error->text, "line 1");
    ck_assert_contains(error->text, expected[0]);
    ck_assert_contains(error->text, expected[1]);
}

TEST(every_json_reader_names_a_comment_and_a_trailing_comma) {
    static const char *const cases[][3] = {{"// note\n{}", "column 1", COMMENT},
                                           {"{ /* note */ }", "column 3", COMMENT},
                                           {"{\"a\": 1, }", "column 8", COMMA}};
    Rules game;
    Error error;
    ck_assert_ok(rules_read_game(&game, &error), error);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path path = test_write_file("a.json", cases[i][0]);
        const char *const *expected = &cases[i][1];
        assert_says(rules_read(&(Rules){0}, path.text, &error), &error, expected);
        assert_says(campaign_read(&(Campaign){0}, path.text, &game, &error), &error, expected);
        assert_says(settings_load(path.text, &(Settings){0}, &error), &error, expected);
        assert_says(tiled_read(&(TiledMap){0}, path.text, &error), &error, expected);
        assert_says(duel_scripts_read(&(DuelScripts){0}, path.text, &game, &error), &error,
                    expected);
    }
    rules_free(&game);
}
