/* Each sample is also given to the real msgfmt, so that none is a guess at what it accepts. */
#include "cli/shell.h"
#include "support/test.h"

#include <stdlib.h>

#include "base/file.h"
#include "content/user/catalogue.h"

#define HEADER(charset) "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=" charset "\\n\"\n"
#define UTF8 HEADER("UTF-8")
#define ENTRY(translation) "msgid \"A\"\nmsgstr \"" translation "\"\n"

static bool msgfmt_accepts(const char *path) {
    shell_set_path("SAMPLE", path);
    return shell("msgfmt -o \"$SAMPLE.mo\" \"$SAMPLE\"").status == 0;
}

static bool load(const char *text, Catalogue *out, bool *by_msgfmt, Error *error) {
    Path path = test_write_file("locale/ko.po", text);
    *by_msgfmt = msgfmt_accepts(path.text);
    *out = (Catalogue){0};
    return catalogue_add_folder(out, path_folder(path.text).text, "ko", error);
}

static void assert_translates(const char *text, const char *expected, bool suits_msgfmt) {
    Catalogue catalogue;
    bool by_msgfmt;
    Error error;
    ck_assert_msg(load(text, &catalogue, &by_msgfmt, &error), "%s\n%s", text, error.text);
    ck_assert_msg(by_msgfmt == suits_msgfmt, "msgfmt disagrees about\n%s", text);
    ck_assert_str_eq(catalogue_translate(&catalogue, "A"), expected);
    catalogue_free(&catalogue);
}

TEST(a_catalogue_that_msgfmt_accepts_loads) {
    static const char *const cases[][2] = {
        {"", "A"},
        {ENTRY("b"), "b"},
        {UTF8 "msgid \"A\" msgstr \"가\" \"나\" msgid \"B\" msgstr \"다\"", "가나"},
        {UTF8 "msgid\n\"A\"\nmsgstr\n\n\t\f\"가\"\n", "가"},
        {UTF8 "msgid\"A\"msgstr\"가\"# a remark\n", "가"},
        {UTF8 "msg\\\nid \"A\"\nmsgstr \"가\\\n나\"\n", "가나"},
        {UTF8 "# one \\\ncomment\n" ENTRY("가"), "가"},
        {UTF8 "\r\nmsgid \"A\"\r\nmsgstr \"\"\r\n\"가\"\r\n", "가"},
        {UTF8 "msgid \"\\101\"\nmsgstr \"\\352\\260\\200\\xEB\\x82\\x98\\0411\"\n", "가나!1"},
        {UTF8 ENTRY("a\\0b\" \"c"), "ac"},
        {UTF8 ENTRY("#\\\\\\\"\\t\\\\"), "#\\\"\t\\"},
        {UTF8 "domain \"other\"\n" ENTRY("가"), "가"},
        {UTF8 "msgid \"A\"\nmsgid_plural \"As\"\nmsgstr [ 0 ] \"가\"\nmsgstr[1]\"나\"\n", "가"},
        {UTF8 ENTRY("가") "msgctxt \"verb\"\n" ENTRY("나"), "가"},
        {UTF8 "#| msgctxt \"x\"\n#| msgid \"Old\"\n" ENTRY("가"), "가"},
        {UTF8 "#, fuzzy\n#~| msgid \"C\"\n#~ msgid \"B\"\n#~ msgstr \"\"\n" ENTRY("가"), "가"},
        {UTF8 "#~ msgid \"B\"\n#~ msgstr \"\"\n#, c-format,fuzzy\n" ENTRY("가"), "A"},
        {UTF8 "#, not-fuzzy\n" ENTRY("가"), "가"},
        {UTF8 "# Ren\xe9\n" ENTRY("가"), "가"},
        {HEADER("CHARSET") ENTRY("가"), "가"},
        {HEADER("ISO-8859-1") ENTRY("caf\xe9"), "café"},
        {"#, fuzzy\n" HEADER("euc-kr") ENTRY("\xb0\xa1"), "가"},
        {HEADER("EUC-KR") ENTRY("\\304\\241"), "치"},
        {ENTRY("\xb0\xa1") HEADER("EUC-KR"), "가"},
        {HEADER("CP949") ENTRY("\x8c\x63"), "똠"},
        {HEADER("SHIFT_JIS") ENTRY("\x95\x5c\xb1\\t\x95\x5c"), "表ｱ\t表"},
        {HEADER("BIG5") ENTRY("\xb3\x5c"), "許"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_translates(cases[i][0], cases[i][1], true);
    }
}

TEST(harmless_slips_that_msgfmt_refuses_load_too) {
    assert_translates("\xef\xbb\xbf" UTF8 ENTRY("가"), "가", false);
    assert_translates(HEADER("ASCII") ENTRY("가"), "가", false);
    assert_translates(UTF8 ENTRY("가") ENTRY("나"), "나", false);
    assert_translates(UTF8 ENTRY("\\'"), "'", false);
    assert_translates(UTF8 "# C:\\\n" ENTRY("가"), "가", false);
}

TEST(a_broken_catalogue_is_refused_with_its_line_and_cause) {
    static const char *const cases[][2] = {
        {UTF8 "msgid \"A\"\nmsgstr \"b\n", "line 4: the closing quote is missing"},
        {UTF8 ENTRY("\\q"), "line 4: unknown escape"},
        {UTF8 ENTRY("\\x"), "line 4: unknown escape"},
        {UTF8 ENTRY("caf\xe9") "\n\n", "line 4: this is not UTF-8 text"},
        {HEADER("EUC-KR") ENTRY("\xb0 "), "line 4: this is not EUC-KR text"},
        {UTF8 "msgid \"B\"\n" ENTRY("b"), "line 4: the msgid before this has no msgstr"},
        {UTF8 "msgid \"B\"", "line 3: the last msgid has no msgstr"},
        {UTF8 "msgstr \"b\"", "line 3: msgstr has no msgid"},
        {UTF8 "msgid \"A\"\nmsgtxt \"b\"", "line 4: unknown keyword \"msgtxt\""},
        {UTF8 "msgid A", "line 3: expected text in double quotes"},
        {UTF8 "msgid \"A\"\nmsgid_plural \"B\"\nmsgstr[x] \"b\"", "line 5: expected the number"},
        {"\"b\"", "line 1: text with no msgid"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Catalogue catalogue;
        bool by_msgfmt;
        Error error;
        ck_assert_msg(!load(cases[i][0], &catalogue, &by_msgfmt, &error), "%s", cases[i][0]);
        ck_assert_msg(!by_msgfmt, "msgfmt accepts\n%s", cases[i][0]);
        ck_assert_contains(error.text, cases[i][1]);
        catalogue_free(&catalogue);
    }
}
