#include "base/data.h"

#include <unistd.h>

#include "support/test.h"

static void use_scratch_layers(void) {
    test_use_assets(test_scratch_path("game").text);
    test_use_mod(test_scratch_path("mod").text);
}

static void assert_finds(const char *name, Path expected) {
    Path found = data_find(name);
    ck_assert_str_eq(found.text, expected.text);
}

TEST(a_mods_file_comes_before_the_games) {
    Path games = test_write_file("game/art/a.svg", "");
    Path mods = test_write_file("mod/art/a.svg", "");
    Path only_games = test_write_file("game/art/b.svg", "");
    Path with_colon = test_write_file("mod/art/my:c.svg", "");
    use_scratch_layers();
    assert_finds("art/a.svg", mods);
    assert_finds("art/b.svg", only_games);
    assert_finds("art/my:c.svg", with_colon);
    assert_finds("art/none.svg", test_scratch_path("game/art/none.svg"));
    assert_finds(games.text, games);
    test_use_mod(NULL);
    assert_finds("art/a.svg", games);
}

TEST(every_layer_is_listed_in_the_order_of_merging) {
    Path games = path_folder(test_write_file("game/rules/a.json", "").text);
    Path mods = path_folder(test_write_file("mod/rules/b.json", "").text);
    use_scratch_layers();
    NameList all = data_find_all("rules");
    ck_assert_int_eq(all.count, 2);
    ck_assert_str_eq(all.items[0], games.text);
    ck_assert_str_eq(all.items[1], mods.text);
    NameList of_mods = data_find_in_mods("rules");
    ck_assert_int_eq(of_mods.count, 1);
    ck_assert_str_eq(of_mods.items[0], mods.text);
    ck_assert_int_eq(data_find_in_mods("rules/a.json").count, 0);
    name_list_free(&all);
    name_list_free(&of_mods);
}

TEST(a_mod_may_hold_symbolic_links) {
    test_write_file("game/words/en.txt", "");
    test_write_file("elsewhere/list.txt", "");
    test_write_file("mod/README", "");
    ck_assert_int_eq(symlink("../elsewhere", test_scratch_path("mod/words").text), 0);
    ck_assert_int_eq(symlink("list.txt", test_scratch_path("elsewhere/en.txt").text), 0);
    use_scratch_layers();
    assert_finds("words/en.txt", test_scratch_path("mod/words/en.txt"));
}

TEST(a_mod_that_is_not_a_folder_is_refused) {
    Error error;
    ck_assert(!data_open("nowhere", &error));
    ck_assert_contains(error.text, "nowhere: there is no such mod folder");
    ck_assert(!data_open(test_write_file("file", "").text, &error));
    ck_assert_contains(error.text, "file: there is no such mod folder");
}
