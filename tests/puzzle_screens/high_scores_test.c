#include "screens/puzzle/high_scores.h"

#include "base/file.h"
#include "support/test.h"

static Path folder_with(const char *text) {
    test_write_file("yard/high_scores.json", text);
    return test_scratch_path("yard");
}

static Buffer text_of(const char *path) {
    Buffer text = {0};
    Error error;
    ck_assert_ok(file_read_text(path, FILE_MIB_MAX, &text, &error), error);
    return text;
}

TEST(a_file_of_the_first_format_opens_and_takes_a_new_run) {
    Path sample = test_source_path("tests/puzzle_screens/high_scores_format_1.json");
    Buffer text = text_of(sample.text);
    Path folder = folder_with(text.data);
    buffer_free(&text);
    HighScores scores = {0};
    Error error;
    int place;
    ck_assert_ok(
        high_scores_record(folder.text, &scores, DRILL_LOCKS, (Run){4, 900}, &place, &error),
        error);
    ck_assert_int_eq(place, 1);
    ck_assert_ok(high_scores_load(folder.text, &scores, &error), error);
    ck_assert_int_eq(scores.tables[DRILL_LOCKS].count, 4);
    ck_assert_int_eq(scores.tables[DRILL_LOCKS].runs[0].score, 2460);
    ck_assert_int_eq(scores.tables[DRILL_LOCKS].runs[1].round, 4);
    ck_assert_int_eq(scores.tables[DRILL_BALLISTA].runs[0].score, 1860);
}

TEST(a_newer_or_damaged_file_is_reported_and_left_untouched) {
    const char *cases[][2] = {
        {"{\"format\": 2, \"locks\": 3}", "newer version"},
        {"{\"format\": 1, \"locks\": [{\"score\": \"many\", \"round\": 1}]}", "score"},
        {"{\"format\": 1, \"loc", "high_scores.json"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path folder = folder_with(cases[i][0]);
        HighScores scores = {0};
        Error error;
        int place;
        ck_assert(
            !high_scores_record(folder.text, &scores, DRILL_LOCKS, (Run){1, 5}, &place, &error));
        ck_assert_contains(error.text, "high_scores.json");
        ck_assert_contains(error.text, cases[i][1]);
        ck_assert_int_eq(scores.tables[DRILL_LOCKS].runs[0].score, 5);
        Path path = path_join(folder.text, "high_scores.json");
        Buffer text = text_of(path.text);
        ck_assert_str_eq(text.data, cases[i][0]);
        buffer_free(&text);
    }
}
