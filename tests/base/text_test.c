#include "support/test.h"

#include "base/template.h"
#include "base/utf8.h"

static const char *filled(const char *pattern, const char *name) {
    static char out[128];
    template_fill(out, sizeof out, pattern, ARGS(TEXT_ARG("name", name), INT_ARG("n", 7)));
    return out;
}

TEST(truncation_never_splits_a_character) {
    char out[6];
    text_copy(out, sizeof out, "가나다");
    ck_assert_str_eq(out, "가");
    text_format(out, sizeof out, "ab%s", "가나");
    ck_assert_str_eq(out, "ab가");
}

TEST(a_number_is_the_whole_text) {
    int value = 0;
    ck_assert(text_to_int(" -12 ", &value));
    ck_assert_int_eq(value, -12);
    ck_assert(!text_to_int("12px", &value));
    ck_assert(!text_to_int("", &value));
    ck_assert(!text_to_int("99999999999", &value));
}

TEST(an_unknown_name_suggests_the_nearest) {
    const char *names[] = {"plain", "forest", "water"};
    Error error;
    ck_assert_int_eq(text_lookup(" Forest ", names, 3, "terrain", &error), 1);
    ck_assert_int_eq(text_lookup("forrest", names, 3, "terrain", &error), NONE);
    ck_assert_str_eq(error.text, "unknown terrain \"forrest\"; did you mean \"forest\"?");
}

TEST(a_slip_is_near_and_another_word_is_not) {
    const char *names[] = {"", "maelora", "ember_lunge", "seize", "foot", "ice"};
    const char *cases[][2] = {{"Mealora", "maelora"},
                              {"lunge", "ember_lunge"},
                              {"sieze", "seize"},
                              {"fut", "foot"},
                              {"ise", "ice"},
                              {"troll", NULL},
                              {"fire", NULL},
                              {"x", NULL},
                              {"", NULL}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_pstr_eq(text_nearest(cases[i][0], names, COUNT_OF(names)), cases[i][1]);
    }
}

TEST(with_no_name_near_the_valid_ones_are_listed) {
    const char *names[] = {"", "decasys", "maelora"};
    Error error;
    ck_assert_int_eq(text_lookup("troll", names, 3, "boss", &error), NONE);
    ck_assert_str_eq(error.text, "unknown boss \"troll\"; the valid ones are: decasys, maelora");
    ck_assert_int_eq(text_lookup("troll", names, 1, "boss", &error), NONE);
    ck_assert_str_eq(error.text, "unknown boss \"troll\"; none is defined");
}

TEST(a_long_list_of_names_is_cut_between_names_and_counts_the_rest) {
    const char *names[100];
    for (int i = 0; i < COUNT_OF(names); i++) {
        names[i] = "12345678";
    }
    NamesText list = text_of_names(names, COUNT_OF(names));
    ck_assert_str_eq(list.text + NAMES_LISTED_SIZE - 10, "12345678, … (+68)");
}

TEST(values_stay_text) {
    ck_assert_str_eq(filled("{name} has {n}% {other}", "%s {n} <b>"), "%s {n} <b> has 7% {other}");
}

TEST(korean_particles_follow_the_name) {
    ck_assert_str_eq(filled("{name:이} {name:은} {name:을} {name:과} {name:으로}", "틴드라"),
                     "틴드라가 틴드라는 틴드라를 틴드라와 틴드라로");
    ck_assert_str_eq(filled("{name:가} {name:는} {name:를} {name:와} {name:로}", "옴윙"),
                     "옴윙이 옴윙은 옴윙을 옴윙과 옴윙으로");
    ck_assert_str_eq(filled("{name:을} {name:으로}", "소렐"), "소렐을 소렐로");
    ck_assert_str_eq(filled("{n:으로} {name:이}", "Bob"), "7로 Bob이(가)");
}

TEST(text_is_read_with_a_mark_or_as_utf16) {
    static const struct {
        const char *bytes;
        size_t size;
    } forms[] = {{"\xef\xbb\xbf{가", 7},
                 {"\xff\xfe{\0\0\xac", 6},
                 {"\xfe\xff\0{\xac\0", 6},
                 {"\xff\xfe{\0\0\xac\n", 7}};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Buffer buffer = {0};
        Error error;
        buffer_add(&buffer, forms[i].bytes, forms[i].size);
        ck_assert_ok(utf8_convert(&buffer, "UTF-8", &error), error);
        ck_assert_str_eq(buffer.data, "{가");
        buffer_free(&buffer);
    }
}

TEST(utf16_without_its_mark_is_refused) {
    Buffer buffer = {0};
    Error error;
    buffer_add(&buffer, "{\0}\0", 4);
    ck_assert(!utf8_convert(&buffer, "UTF-8", &error));
    ck_assert_contains(error.text, "line 1: this is not UTF-8 text");
    buffer_free(&buffer);
}

TEST(a_long_text_is_converted_whole) {
    enum { COUNT = 100000 };
    Buffer buffer = {0};
    Buffer expected = {0};
    buffer_add_text(&buffer, "\xfe\xff");
    for (int i = 0; i < COUNT; i++) {
        buffer_add(&buffer, "\xac\0\xd8\x3d\xde\0", 6);
        buffer_add_text(&expected, "가\U0001f600");
    }
    Error error;
    ck_assert_ok(utf8_convert(&buffer, "UTF-8", &error), error);
    ck_assert(text_equal(buffer.data, expected.data));
    buffer_free(&buffer);
    buffer_free(&expected);
}

TEST(another_encoding_is_refused_with_its_line) {
    Buffer buffer = {0};
    Error error;
    buffer_add_text(&buffer, "one\ncaf\xe9\n");
    ck_assert(!utf8_convert(&buffer, "UTF-8", &error));
    ck_assert_contains(error.text, "line 2");
    buffer_free(&buffer);
}
