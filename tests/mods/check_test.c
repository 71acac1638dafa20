/* tercet-cli pack, and --mod with zips and with several mods. */
#include "cli/shell.h"
#include "mods/maker.h"

#define PATCH "\"$SOURCE/examples/mod/maps/skirmish/pumpkin-patch.tmx\""

TEST(the_example_mod_passes_as_a_folder_and_as_a_zip) {
    Ran ran = shell("mkdir tmp && export TMPDIR=\"$PWD/tmp\" && cp -r \"$SOURCE/examples/mod\" m &&"
                    "tercet-cli pack check m && tercet-cli pack make m m.zip && "
                    "tercet-cli pack check m.zip && tercet-cli map check --mod m.zip " PATCH
                    " >/dev/null");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    ck_assert_str_eq(ran.out, "m: Harvest 1.0 is ready to play\nm.zip: Harvest 1.0 is packed\n"
                              "m.zip: Harvest 1.0 is ready to play\n");
    ck_assert_str_eq(tree_of("tmp"), "");
}

TEST(the_check_names_every_faulty_file_as_it_is_in_the_zip) {
    ZIP("a.zip", {"m/mod.json", "{\"name\": \"A\", \"verison\": \"1\"}"},
        {"m/maps/skirmish/a.tmx", "<map orientation='isometric'/>"},
        {"m/campaigns/c.json", "{\"chapters\": 1}"}, {"m/art/fighters/a.png", "no picture"},
        {"m/art/scenes/b.svg", "no picture"}, {"m/art/terrain.json", "["},
        {"m/locale/ko.po", "msgid \"a"}, {"m/words/en.txt", "a\n"}, {"m/sound/hit.wav", "ID3"},
        {"m/Rules/a.json", "{}"}, {"m/fighters.json", "{}"});
    static const char *const expected[] = {
        "a.zip/mod.json: ",         "did you mean \"version\"",   "a.zip/maps/skirmish/a.tmx: ",
        "a.zip/campaigns/c.json: ", "a.zip/art/fighters/a.png: ", "a.zip/art/scenes/b.svg: ",
        "a.zip/art/terrain.json: ", "a.zip/locale/ko.po: ",       "a.zip/words/en.txt: ",
        "a.zip/sound/hit.wav: ",    "note: a.zip/Rules: ",        "note: a.zip/fighters.json: "};
    Ran ran = shell("tercet-cli pack check a.zip");
    ck_assert_int_eq(ran.status, 1);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        ck_assert_contains(ran.out, expected[i]);
    }
    ck_assert_contains(ran.err, "a.zip/mod.json: ");
    ck_assert_contains(ran.err, " more)");
}

TEST(the_check_covers_map_parts_and_expeditions) {
    ZIP("a.zip", {"m/parts/a.json", "{\"layouts\": {\"island\": {\"kinds\": [\"boss\"]}}}"});
    Ran ran = shell("tercet-cli pack check a.zip");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.err, "a.zip/parts/a.json: layouts.island.rows: ");
    ZIP("b.zip",
        {"m/expedition/b.json", "{\"groups\": {\"anglers\": {\"relics\": [\"spyglas\"]}}}"});
    ran = shell("tercet-cli pack check b.zip");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.err, "b.zip/expedition/b.json: groups.anglers.relics[0]: unknown relic");
}

TEST(the_check_finds_what_only_the_maker_has) {
    Ran ran = shell("cp -r \"$SOURCE/examples/mod\" m && rm m/art/fighters/* m/mod.json && "
                    "cp m/maps/skirmish/tercet.png mine.png && "
                    "sed -i 's|</map>|<imagelayer><image source=\"../../../mine.png\"/>"
                    "</imagelayer></map>|' m/maps/skirmish/*.tmx && tercet-cli pack check m");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.err, "mine.png, which is outside the mod");
    ck_assert_contains(ran.out, "note: m/art/fighters: there is no picture called \"puffcap\"");
    ck_assert_contains(ran.out, "note: m/mod.json: the file is missing");
}

TEST(mods_are_laid_in_the_order_given_and_may_build_on_each_other) {
    example_pack();
    test_write_file("more/rules/a.json", "{\"fighters\": {\"puffcap\": {\"name\": \"Later\"}}}");
    ck_assert_int_eq(shell("tercet-cli pack check more").status, 1);
    ck_assert_int_eq(shell("tercet-cli pack check more --mod harvest.zip").status, 0);
    Driver driver;
    Path zip = test_scratch_path("harvest.zip");
    Path folder = test_scratch_path("more");
    driver_open_with(&driver, (AppOptions){.mods = {zip.text, folder.text}});
    ck_assert_str_eq(rules_find_body(driver.app.rules, "puffcap")->label.name, "Later");
    driver_close(&driver);
    driver_open_with(&driver, (AppOptions){.mods = {folder.text, zip.text}});
    ck_assert_str_eq(rules_find_body(driver.app.rules, "puffcap")->label.name, "Puffcap");
    driver_close(&driver);
}

TEST(a_fault_in_a_given_zip_names_the_zip) {
    ZIP("a.zip", {"rules/a.json", "{\"moves\": {\"flick\": {\"powre\": 1}}}"});
    static const char *const commands[] = {"tercet --mod a.zip", "tercet-edit --mod a.zip",
                                           "tercet-cli match --a greedy --b greedy --mod a.zip"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Ran ran = shell(commands[i]);
        ck_assert_int_eq(ran.status, 1);
        ck_assert_contains(ran.err, ": a.zip/rules/a.json: moves.flick");
    }
}

TEST(a_mod_json_meant_for_something_else_does_not_keep_a_mod_from_loading) {
    Ran ran = shell("cp -r \"$SOURCE/examples/mod\" m && echo '[oops' >m/mod.json && "
                    "tercet-cli map check --mod m " PATCH);
    ck_assert_msg(ran.status == 0, "%s", ran.err);
}

TEST(pack_make_refuses_what_is_no_mod_or_no_zip) {
    Ran ran = shell("mkdir none && tercet-cli pack make none a.zip");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.err, "none: it holds no mod");
    ran = shell("tercet-cli pack make \"$SOURCE/examples/mod\" a.tmx");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.err, "must end with .zip");
    ck_assert_int_eq(shell("tercet-cli pack make none").status, 2);
}

TEST(a_campaign_is_checked_with_its_maps_and_each_fault_is_listed_once) {
    Ran ran =
        shell("mkdir -p m/campaigns m/maps/campaign && "
              "cd \"$SOURCE/tests/campaign/released\" && cp maps/campaign/* "
              "\"$SCRATCH/m/maps/campaign\" && "
              "sed s/02-three/02-tree/ campaigns/released.json >\"$SCRATCH/m/campaigns/a.json\""
              " && sed '0,/value=\"tindra\"/s//value=\"tundra\"/' maps/campaign/01-*.tmx "
              ">\"$SCRATCH/m/maps/campaign/01-cold-kettle.tmx\" && cd \"$SCRATCH\" && "
              "tercet-cli pack check m");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.out, "02-tree-ways-over.tmx");
    ck_assert_contains(ran.out, "tundra");
    ck_assert_ptr_null(strstr(strstr(ran.out, "tundra") + 1, "tundra"));
}
