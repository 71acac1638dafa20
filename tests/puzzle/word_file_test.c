#include "content/words/word_file.h"

#include "base/text.h"
#include "support/test.h"

static void expect_words(const void *bytes, size_t size, const char *expected) {
    WordList list;
    Error error;
    ck_assert_ok(word_file_read(bytes, size, "list.txt", &list, &error), error);
    Buffer joined = {0};
    for (int i = 0; i < list.count; i++) {
        buffer_format(&joined, "%s%s", i ? " " : "", list.words[i].letters);
    }
    ck_assert_str_eq(buffer_text(&joined), expected);
    buffer_free(&joined);
    word_file_free(&list);
}

TEST(the_loader_keeps_only_isograms_of_four_to_eight_letters) {
    const char text[] = "cat\nmint\napple\ndaughter\nchampions\nit's\ncafé\n# a note\nbark";
    expect_words(text, strlen(text), "bark daughter mint");
}

TEST(the_loader_copes_with_a_bom_line_endings_capitals_blanks_and_duplicates) {
    const char text[] = "\xef\xbb\xbfMint\r\n\r\n  BARK \r\nmint\rlark\n\nbark\n";
    expect_words(text, strlen(text), "bark lark mint");
}

TEST(the_loader_reads_utf16) {
    const char text[] = "\xff\xfeM\0i\0n\0t\0\r\0\n\0";
    expect_words(text, sizeof text - 1, "mint");
}

TEST(a_list_with_no_usable_word_is_refused_by_name) {
    const char *texts[] = {"", "cat\napple\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Path path = test_write_file("poor.txt", texts[i]);
        WordList list;
        Error error;
        ck_assert(!word_file_load(path.text, &list, &error));
        ck_assert_contains(error.text, "poor.txt: no line holds a word");
        ck_assert_int_eq(list.count, 0);
    }
}

TEST(a_missing_list_is_named) {
    test_use_assets(test_scratch_path("nowhere").text);
    WordList list;
    Error error;
    ck_assert(!word_file_load_game(&list, &error));
    ck_assert_contains(error.text, "words/en.txt");
}

TEST(the_bundled_list_has_plenty_of_words_of_every_length) {
    Path path = test_asset_path("words/en.txt");
    WordList list;
    Error error;
    ck_assert_ok(word_file_load(path.text, &list, &error), error);
    int by_length[WORD_LENGTH_MAX + 1] = {0};
    for (int i = 0; i < list.count; i++) {
        by_length[word_length(&list.words[i])]++;
    }
    ck_assert_int_ge(by_length[LOCK_LENGTH_DEFAULT], 400);
    for (int length = WORD_LENGTH_MIN; length <= WORD_LENGTH_MAX; length++) {
        ck_assert_int_ge(by_length[length], 50);
    }
    word_file_free(&list);
}
