/* Errors worded through a catalogue. */
#include <errno.h>

#include "shown.h"

#include "base/utf8.h"
#include "content/json.h"
#include "content/rules_read.h"
#include "content/scenario/playable.h"
#include "content/user/translate.h"
#include "support/test.h"

typedef struct Worded {
    char text[TRANSLATED_ERROR_SIZE];
} Worded;

static Worded worded_by(const char *po, const Error *error) {
    Catalogue catalogue = {0};
    Error fault;
    ck_assert_ok(catalogue_parse(&catalogue, po, &fault), fault);
    Worded worded;
    translate_error(&catalogue, error, worded.text, sizeof worded.text);
    catalogue_free(&catalogue);
    return worded;
}

static Worded in_korean(const Error *error) {
    Buffer po;
    Error fault;
    ck_assert_ok(file_read_text(test_asset_path("locale/ko.po").text, FILE_MIB_MAX, &po, &fault),
                 fault);
    Worded worded = worded_by(po.data, error);
    buffer_free(&po);
    return worded;
}

#define ENTRY(english, translation) "msgid \"" english "\"\nmsgstr \"" translation "\"\n"

static void expect(Worded worded, const char *text) {
    ck_assert_str_eq(worded.text, text);
}

TEST(each_part_is_translated_and_its_values_may_move_and_take_particles) {
    Error error;
    error_set(&error, "{who} has {count} of {all}, or 5%", TEXT_ARG("who", "소렐"),
              INT_ARG("count", 2), TEXT_ARG("all", text_of_real(0.5).text));
    error_suffix(&error, "(and {count} more)", INT_ARG("count", 3));
    error_prefix(&error, "line {line}", INT_ARG("line", 7));
    error_prefix_text(&error, "a.json[1]");
    const char *english = "a.json[1]: line 7: 소렐 has 2 of 0.5, or 5% (and 3 more)";
    ck_assert_str_eq(error.text, english);
    expect(worded_by("", &error), english);
    expect(worded_by(ENTRY("{who} has {count} of {all}, or 5%", "{all} 중 {count:을} {who:이} 가짐")
                         ENTRY("line {line}", "{line}행")
                             ENTRY("(and {count} more)", "(외 {count}개)"),
                     &error),
           "a.json[1]: 7행: 0.5 중 2를 소렐이 가짐 (외 3개)");
}

TEST(a_part_with_no_translation_stays_english_among_the_others) {
    Error error;
    error_set(&error, "{count} is too many", INT_ARG("count", 9));
    error_prefix(&error, "line {line}", INT_ARG("line", 2));
    expect(worded_by(ENTRY("line {line}", "{line}행"), &error), "2행: 9 is too many");
}

TEST(a_term_is_translated_and_a_name_that_is_spelt_like_it_is_not) {
    Error error;
    error_set(&error, "{name}: {term}", TEXT_ARG("name", "move"), TERM_ARG("term", "move"));
    expect(worded_by(ENTRY("move", "기술"), &error), "move: 기술");
    error_fill(&error, "{name} knows {count} {what}",
               ARGS(TERM_ARG("what", "move"), TEXT_ARG("name", "move"), INT_ARG("count", 4),
                    TEXT_ARG("unused", NULL)));
    ck_assert_str_eq(error.text, "move knows 4 move");
    expect(worded_by(ENTRY("move", "기술")
                         ENTRY("{name} knows {count} {what}", "{name}: {what} {count}개"),
                     &error),
           "move: 기술 4개");
}

TEST(names_and_translations_stay_text) {
    Error error;
    error_set(&error, "no \"{1}\" in {2}", TEXT_ARG("1", "%s%n<b>'\"{2}"), TEXT_ARG("2", "{1}"));
    expect(worded_by(ENTRY("no \\\"{1}\\\" in {2}", "%s%n {2}에 <{1}> 없음 {9}"), &error),
           "%s%n {1}에 <%s%n<b>'\"{2}> 없음 {9}");
}

TEST(a_value_that_did_not_fit_is_cut_between_characters_and_marked) {
    const char *po = ENTRY("no {1} among {2}", "{2}개 중에 없음: {1}") ENTRY("in {1}", "{1} 안");
    Buffer name = {0};
    for (int i = 0; i < ERROR_TEXT_SIZE; i++) {
        buffer_add_text(&name, "가");
        Error error;
        error_set(&error, "no {1} among {2}", TEXT_ARG("1", name.data), INT_ARG("2", 1234));
        error_prefix(&error, "in {1}", TEXT_ARG("1", name.data));
        Worded worded = worded_by(po, &error);
        bool fits = strstr(error.text, name.data);
        ck_assert_contains(error.text, "among 1234");
        ck_assert_contains(worded.text,
                           fits ? "가 안: 1234개 중에 없음: 가" : "… 안: 1234개 중에 없음: 가");
        for (const char *at = worded.text; *at;) {
            ck_assert_uint_ne(utf8_next(&at), UTF8_REPLACEMENT);
        }
    }
    buffer_free(&name);
}

TEST(places_without_end_lose_no_text) {
    Error error;
    error_set(&error, "lost");
    for (int i = 0; i < 4 * ERROR_PARTS_MAX; i++) {
        error_prefix(&error, "{key}[{index}]", TEXT_ARG("key", "layers"), INT_ARG("index", i));
    }
    ck_assert_contains(worded_by(ENTRY("lost", "없음"), &error).text, "layers[0]: 없음");
    for (int i = 0; i < 4 * ERROR_PARTS_MAX; i++) {
        error_prefix(&error, "line {line}", INT_ARG("line", i));
    }
    expect(worded_by("", &error), error.text);
}

TEST(the_systems_usual_causes_keep_their_english_and_have_korean) {
    static const int numbers[] = {ENOENT, EACCES, EPERM, ENOSPC, EDQUOT, EROFS, EISDIR, ENOTDIR};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        Error error;
        error_set(&error, "{cause}", TERM_ARG("cause", error_system_cause(numbers[i])));
        ck_assert_str_eq(error.text, strerror(numbers[i]));
        ck_assert_contains(in_korean(&error).text, "니다");
    }
    ck_assert_str_eq(error_system_cause(EXDEV), strerror(EXDEV));
}

TEST(a_json_files_place_and_cause_read_in_korean) {
    Error error;
    json_t *json = json_read_text("{\"a\": [\"x\"]}", strlen("{\"a\": [\"x\"]}"), "", &error);
    json_int(json_item(json_key(json_root(json, &error), "a"), 0), 0, 1);
    expect(in_korean(&error), "a[0]: 정수가 있어야 할 자리에 문자열이 있습니다");
    json_decref(json);
}

TEST(a_cause_inside_a_maps_problem_reads_in_korean) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    Path path = test_write_file("a.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'>"
                                         "<tileset firstgid='1' source='gone.tsx'/></map>");
    PlayableMap map;
    ck_assert(!playable_load(&map, path.text, &rules, &error));
    ck_assert_contains(error.text, "gone.tsx: cannot open: No such file or directory (and 2 more");
    Worded worded = in_korean(&error);
    Path expected;
    text_format(expected.text, sizeof expected.text,
                "a.tmx: 타일셋이나 템플릿을 읽을 수 없습니다: %s",
                test_scratch_path("gone.tsx").text);
    ck_assert_contains(worded.text, expected.text);
    ck_assert_contains(worded.text,
                       "gone.tsx: 열 수 없습니다: 그런 파일이나 폴더가 없습니다 (문제가 2개 더");
    rules_free(&rules);
}

/* Which is what makes catalogue_test.c fail when one has no translation. */
TEST(the_tool_gathers_templates_as_errors_look_them_up_and_terms_too) {
    NameList strings = shown_strings(test_source_path("assets").text);
    ck_assert(is_listed(&strings, "must be a whole number from {least} to {most}, not {found}"));
    ck_assert(is_listed(&strings, "line {line}: the XML is broken: {cause}"));
    ck_assert(is_listed(&strings, "(and {count} more, which tercet-cli map check lists)"));
    ck_assert(is_listed(&strings, "gait") && is_listed(&strings, "tileset"));
    ck_assert(!is_listed(&strings, "{cause}"));
    name_list_free(&strings);
}
