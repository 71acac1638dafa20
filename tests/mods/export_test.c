/* The editor's Pack tab. */
#include "base/archive.h"
#include "cli/shell.h"
#include "editor/setup.h"
#include "mods/maker.h"

static Project *open_pack_tab(Driver *driver) {
    setenv("HOME", test_scratch_path("").text, 1);
    Project *project = project_start(driver, "Old Mill");
    driver_skip_painting(driver);
    driver_click(driver, "project.tab.pack");
    return project;
}

static void copy_map_in(Driver *driver, const char *path) {
    driver_click(driver, "project.tab.maps");
    driver_click(driver, "maps.copy");
    driver_click(driver, "maps.copy.name");
    driver_type(driver, path);
    driver_click(driver, "maps.copy.ok");
    driver_click(driver, "project.tab.pack");
}

TEST(an_exported_project_is_installed_and_played_in_another_users_folder) {
    Driver driver;
    open_pack_tab(&driver);
    copy_map_in(&driver, test_asset_path("maps/skirmish/toll-gate.tmx").text);
    driver_click(&driver, "pack.description");
    driver_type(&driver, "100% {name} 방앗간");
    driver_audit(&driver);
    driver_click(&driver, "pack.export");
    driver_click(&driver, "pack.file.ok");
    ck_assert(driver_sees(&driver, "Exported old-mill.zip"));
    driver_click(&driver, "pack.export");
    driver_click(&driver, "pack.file.ok");
    driver_click(&driver, "pack.replace.0");
    driver_close(&driver);

    shell("rm -r user");
    setenv("XDG_DATA_HOME", test_scratch_path("friend").text, 1);
    title_open(&driver);
    driver_drop_file(&driver, test_scratch_path("old-mill.zip").text);
    ck_assert(driver_sees(&driver, "100% {name} 방앗간"));
    driver_click(&driver, "mods.play.0");
    driver_click(&driver, "maps.choose");
    driver_click(&driver, "skirmish.start");
    ck_assert_screen(&driver, "battle");
    driver_close(&driver);
}

TEST(typing_in_the_manifest_is_one_step_of_undo) {
    Driver driver;
    Project *project = open_pack_tab(&driver);
    driver_click(&driver, "pack.name");
    driver_key(&driver, WITH_CTRL | 'a');
    driver_type(&driver, "New");
    driver_type(&driver, " Mill");
    ck_assert_str_eq(project_title(project), "New Mill");
    driver_click(&driver, "editor.undo");
    ck_assert_str_eq(project_title(project), "Old Mill");
    driver_close(&driver);
}

TEST(a_project_does_without_installed_mods_and_its_faults_are_shown_before_export) {
    test_write_file("user/tercet/mods.json",
                    "{\"format\": 1, \"mods\": [{\"name\": \"Harvest\", \"on\": true}]}");
    Driver driver;
    open_pack_tab(&driver);
    ck_assert_ptr_null(rules_find_body(driver.app.rules, "puffcap"));
    copy_map_in(&driver, test_source_path("examples/mod/maps/skirmish/pumpkin-patch.tmx").text);
    driver_click(&driver, "pack.export");
    ck_assert(driver_sees(&driver, "The project has faults"));
    driver_click(&driver, "pack.faulty.1");
    ck_assert(driver_sees(&driver, "maps/skirmish/pumpkin-patch.tmx: "));
    driver_click(&driver, "project.close");
    ck_assert_screen(&driver, "editor");
    ck_assert_ptr_nonnull(rules_find_body(driver.app.rules, "puffcap"));
    ck_assert(file_exists(data_find("art/fighters/puffcap.svg").text));
    driver_close(&driver);
}

TEST(pictures_that_were_replaced_or_discarded_are_left_out_and_named) {
    static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'>"
                              "<rect width='8' height='8'/></svg>";
    Driver driver;
    open_pack_tab(&driver);
    test_write_file("user/tercet/projects/old-mill/art/scenes/discarded-1.svg", svg);
    test_write_file("user/tercet/projects/old-mill/art/scenes/by-hand.svg", svg);
    driver_click(&driver, "project.tab.rules");
    driver_click(&driver, "rules.entry.tindra");
    driver_drop_file(&driver, test_write_file("a.svg", svg).text);
    driver_drop_file(&driver, test_write_file("b.svg", svg).text);
    driver_click(&driver, "project.tab.pack");
    driver_click(&driver, "pack.export");
    driver_click(&driver, "pack.file.ok");
    ck_assert(driver_sees(&driver, "nothing uses it: art/fighters/tindra-1.svg"));

    Error error;
    ck_assert_ok(archive_unpack(test_scratch_path("old-mill.zip").text,
                                test_scratch_path("out").text, &error),
                 error);
    ck_assert_str_eq(shell("cd out && find art -type f | sort").out,
                     "art/fighters/tindra-2.svg\nart/scenes/by-hand.svg\n");
    driver_click(&driver, "editor.undo");
    ck_assert_ptr_nonnull(art_drawing(driver.app.art, "fighters", "tindra-1"));
    driver_close(&driver);
}
