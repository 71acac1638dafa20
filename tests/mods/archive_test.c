/* Zips as people make them, and as nobody should. */
#include <unistd.h>

#include "base/archive.h"
#include "cli/shell.h"
#include "mods/maker.h"

#define MANIFEST "{\"name\": \"Old Mill\"}"

static Mod open_copy(Path zip) {
    Mod mod;
    Error error;
    ck_assert_ok(mod_open_copy(&mod, zip.text, test_scratch_path("").text, &error), error);
    return mod;
}

static void assert_holds(Path zip, const char *name, const char *file) {
    Mod mod = open_copy(zip);
    ck_assert_str_eq(mod.manifest.name, name);
    NameList files;
    Error error;
    ck_assert_ok(archive_list_folder(mod.folder.text, &files, &error), error);
    ck_assert_int_gt(files.count, 0);
    ck_assert_str_eq(files.items[0], file);
    name_list_free(&files);
    mod_close(&mod);
}

static void assert_refused(Path zip, const char *cause) {
    Path parent = test_scratch_path("around/parent");
    Mod mod;
    Error error;
    ck_assert_ok(folder_make(parent.text, &error), error);
    ck_assert_msg(!mod_open_copy(&mod, zip.text, parent.text, &error), "%s is accepted", cause);
    ck_assert_contains(error.text, path_name(zip.text));
    ck_assert_contains(error.text, cause);
    ck_assert_str_eq(tree_of("around"), "parent\n");
}

TEST(a_mod_is_found_inside_the_folders_that_wrap_it) {
    assert_holds(ZIP("a.zip", {"mod.json", MANIFEST}), "Old Mill", "mod.json");
    assert_holds(ZIP("a.zip", {"mill/mod.json", MANIFEST}), "Old Mill", "mod.json");
    assert_holds(ZIP("a.zip", {"Users/me/mill/mod.json", MANIFEST}), "Old Mill", "mod.json");
    assert_holds(ZIP("a.zip", {"maps/mod.json", MANIFEST}), "Old Mill", "mod.json");
    assert_holds(
        ZIP("a.zip", {"READ ME.txt", ""}, {"shots/1.png", ""}, {"mill/mod.json", MANIFEST}),
        "Old Mill", "mod.json");
}

TEST(a_mod_with_no_manifest_takes_the_name_of_its_folder_or_zip) {
    assert_holds(ZIP("mill.zip", {"rules/a.json", "{}"}), "mill", "rules/a.json");
    assert_holds(ZIP("a (1).zip", {"mill/rules/a.json", "{}"}), "mill", "rules/a.json");
}

TEST(what_desktops_put_in_a_zip_is_left_out) {
    Path zip = ZIP("a.zip", {"/", ""}, {"mill/", ""}, {"__MACOSX/mill/rules/._a.json", "x"},
                   {"mill/.DS_Store", "x"}, {"mill/Icon\r", ""}, {"mill/rules/._a.json", "x"},
                   {"mill/art/Thumbs.db", "x"}, {"mill/.git/HEAD", "x"},
                   {"mill/rules/a.json:Zone.Identifier", "x"}, {"./mill/rules/a.json", "{}"});
    Error error;
    ck_assert_ok(archive_unpack(zip.text, test_scratch_path("out").text, &error), error);
    ck_assert_str_eq(tree_of("out"), "mill\nmill/rules\nmill/rules/a.json\n");
}

TEST(names_are_read_as_windows_and_macos_write_them) {
    assert_holds(ZIP("a.zip", {"m\\rules\\", ""}, {"m\\rules\\a.json", "{}"}), "m", "rules/a.json");
    assert_holds(ZIP("a.zip", {"maps/\xc1\xf6\xb5\xb5.tmx", ""}), "a", "maps/지도.tmx");
    assert_holds(ZIP("a.zip", {"maps/caf\x82s.tmx", ""}), "a", "maps/cafés.tmx");
    assert_holds(ZIP("a.zip", {"maps/\u1112\u1161\u11ab\u1100\u1161.tmx", ""}), "a",
                 "maps/한가.tmx");
}

TEST(a_pack_cannot_write_outside_its_folder) {
    static const char *const names[] = {"../x",      "../../../x", "rules/../../x",
                                        "..\\..\\x", "/tmp/x",     "\\x",
                                        "C:/x",      "C:x",        ".git/../../x"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_refused(ZIP("a.zip", {"mod.json", MANIFEST}, {names[i], "x"}), "outside");
    }
    assert_refused(ZIP("a.zip", {"rules", ZIP_LINK "../.."}, {"rules/x", "x"}), "a link");
    assert_refused(ZIP("a.zip", {"rules/NUL.json", "x"}), "Windows does not allow");
    assert_refused(ZIP("a.zip", {"rules/a.json:b", "x"}), "Windows does not allow");
}

static Path zip_of_many(int count, size_t size) {
    ZipItem *items = memory_alloc(count + 1, sizeof *items);
    char(*names)[16] = memory_alloc(count, sizeof *names);
    char *text = memset(memory_alloc(size + 1, 1), 'x', size);
    for (int i = 0; i < count; i++) {
        text_format(names[i], sizeof names[i], "art/%d", i);
        items[i] = (ZipItem){names[i], text};
    }
    Path path = zip_make("many.zip", items);
    free(items);
    free(names);
    free(text);
    return path;
}

/* Rewrites the unpacked size of every file in the zip's list. */
static Path claiming_size(Path zip, uint32_t size) {
    enum { SIZE_AT = 24 };
    Buffer bytes;
    Error error;
    ck_assert_ok(file_read(zip.text, FILE_MIB_MAX, &bytes, &error), error);
    for (size_t at = 0; at + SIZE_AT + 4 <= bytes.size; at++) {
        for (int i = 0; i < 4 && memcmp(bytes.data + at, "PK\1\2", 4) == 0; i++) {
            bytes.data[at + SIZE_AT + i] = (char)(size >> 8 * i);
        }
    }
    ck_assert_ok(file_write(zip.text, bytes.data, bytes.size, NULL, &error), error);
    buffer_free(&bytes);
    return zip;
}

TEST(a_pack_past_a_limit_is_refused_by_its_list_alone) {
    Error error;
    ck_assert_ok(archive_check(zip_of_many(ARCHIVE_ENTRIES_MAX, 0).text, &error), error);
    assert_refused(zip_of_many(ARCHIVE_ENTRIES_MAX + 1, 0), "limit of 5000 files");
    assert_refused(claiming_size(zip_of_many(1, 9), (FILE_MIB_MAX << 20) + 1), "limit of 32 MiB");
    assert_refused(claiming_size(zip_of_many(9, 9), FILE_MIB_MAX << 20), "limit of 256 MiB");
    ck_assert_ok(archive_check(zip_of_many(ARCHIVE_RATIO_EXEMPT_MIB, 1 << 20).text, &error), error);
    assert_refused(zip_of_many(ARCHIVE_RATIO_EXEMPT_MIB + 1, 1 << 20), "limit of 100 times");
    assert_refused(ZIP("a.zip", {"1/2/3/4/5/6/7/8/9/10/11/12/13", ""}), "limit of 12");
}

TEST(a_fault_that_shows_only_while_unpacking_leaves_nothing_behind) {
    assert_refused(claiming_size(zip_of_many(2, 1 << 20), 10), "damaged");
    assert_refused(claiming_size(zip_of_many(2, 10), 1000), "damaged");
    assert_refused(ZIP("a.zip", {"rules/a", "1"}, {"rules\\a", "2"}), "two files of this name");
    assert_refused(ZIP("a.zip", {"rules", "1"}, {"rules/a", "2"}), "cannot make the folder");
}

TEST(what_is_not_one_mod_is_refused_with_the_reason) {
    assert_refused(test_write_file("page.zip", "<html>Not found</html>"), "not a zip");
    assert_refused(test_write_file("empty.zip", ""), "not a zip");
    assert_refused(ZIP("a.zip", {"holiday/1.jpg", ""}), "holds no mod");
    assert_refused(ZIP("a.zip", {"a/mod.json", "{}"}, {"b/rules/b.json", "{}"}), "mods (a, b)");
    example_pack();
    shell("head -c 5000 harvest.zip >cut.zip");
    assert_refused(test_scratch_path("cut.zip"), "not downloaded whole");
}

TEST(packing_and_unpacking_keeps_every_byte_and_always_gives_the_same_zip) {
    Error error;
    ck_assert_ok(archive_unpack(example_pack().text, test_scratch_path("out").text, &error), error);
    Ran ran = shell("diff -r out \"$SOURCE/examples/mod\" && touch out/.hidden out/mod.json~ && "
                    "TZ=Asia/Seoul tercet-cli pack make out out/again.zip && "
                    "tercet-cli pack make out out/again.zip && cmp harvest.zip out/again.zip");
    ck_assert_msg(ran.status == 0, "%s%s", ran.out, ran.err);
}

TEST(a_folder_that_holds_a_link_is_not_packed) {
    Error error;
    ck_assert_ok(archive_unpack(example_pack().text, test_scratch_path("out").text, &error), error);
    ck_assert_int_eq(symlink("../harvest.zip", test_scratch_path("out/secret").text), 0);
    Ran ran = shell("tercet-cli pack make out linked.zip");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.err, "out/secret: a pack cannot hold a link");
    ck_assert(!file_exists(test_scratch_path("linked.zip").text));
}
