/* The Mods screen. */
#include "cli/shell.h"
#include "mods/maker.h"
#include "screens/title/title_screen.h"

#define BROKEN_RULES "{\"moves\": {\"flick\": {\"powre\": 1}}}"

static void restart(Driver *driver) {
    driver_close(driver);
    title_open(driver);
}

static bool has_puffcap(const Driver *driver) {
    return rules_find_body(driver->app.rules, "puffcap");
}

TEST(a_dropped_pack_is_installed_and_played_with_no_restart) {
    Driver driver;
    title_open(&driver);
    driver_click(&driver, "title.settings");
    driver_drop_file(&driver, example_pack().text);
    ck_assert_screen(&driver, "mods");
    ck_assert(has_puffcap(&driver));
    ck_assert(driver_sees(&driver, "Gourdon"));
    ck_assert(driver_sees(&driver, "Installed and turned on"));
    driver_audit(&driver);
    driver_check_arrows(&driver);
    driver_click(&driver, "mods.play.0");
    driver_click(&driver, "maps.choose");
    driver_click(&driver, "skirmish.start");
    ck_assert_screen(&driver, "battle");
    driver_drop_file(&driver, pack_with_hp("Tough", "1", 200).text);
    ck_assert_screen(&driver, "battle");
    ck_assert(driver_sees(&driver, "drop it on the game's title screen"));
    restart(&driver);
    ck_assert(has_puffcap(&driver));
    driver_close(&driver);
}

TEST(a_pack_is_installed_by_browsing_and_its_campaign_is_offered) {
    Ran ran = shell("mkdir -p Downloads m/campaigns && sed '0,/\"name\": \"[^\"]*\"/s//\"name\": "
                    "\"Second Wind\"/' \"$SOURCE/assets/campaigns/hearths.json\" "
                    ">m/campaigns/wind.json && tercet-cli pack make m Downloads/wind.zip");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    setenv("HOME", test_scratch_path("").text, 1);
    Driver driver;
    title_open(&driver);
    driver_click(&driver, "title.mods");
    driver_click(&driver, "mods.install");
    driver_click(&driver, "mods.file.row.0");
    driver_click(&driver, "mods.file.ok");
    driver_click(&driver, "mods.play.0");
    ck_assert_screen(&driver, "new_campaign");
    driver_click(&driver, "new_campaign.begin");
    ck_assert_screen(&driver, "campaign");
    app_ask_to_quit(&driver.app);
    ck_assert_contains(shell("cat user/tercet/saves/*.json").out, "\"mods\":[{\"name\":\"wind\"");
    driver_close(&driver);
}

TEST(a_mod_that_is_off_is_described_in_the_players_language) {
    Driver driver;
    title_open(&driver);
    driver_set_language(&driver, "ko");
    driver_click(&driver, "title.mods");
    ck_assert(!has_puffcap(&driver));
    ck_assert(driver_sees(&driver, "예제 모드입니다"));
    driver_close(&driver);
}

TEST(switches_and_order_take_effect_at_once_and_are_kept) {
    Driver driver;
    title_open(&driver);
    int usual = tindra_hp(&driver);
    install(&driver, pack_with_hp("Tough", "1", 200));
    driver_drop_file(&driver, pack_with_hp("Frail", "1", 20).text);
    ck_assert_int_eq(tindra_hp(&driver), 20);
    driver_click(&driver, "mods.up");
    ck_assert_int_eq(tindra_hp(&driver), 200);
    restart(&driver);
    ck_assert_int_eq(tindra_hp(&driver), 200);
    driver_click(&driver, "title.mods");
    driver_click(&driver, "mods.on.tough");
    ck_assert_int_eq(tindra_hp(&driver), 20);
    driver_click(&driver, "mods.on.frail");
    ck_assert_int_eq(tindra_hp(&driver), usual);
    restart(&driver);
    ck_assert_int_eq(tindra_hp(&driver), usual);
    driver_close(&driver);
}

TEST(replacing_and_removing_ask_first_and_leave_nothing_behind) {
    Driver driver;
    title_open(&driver);
    int usual = tindra_hp(&driver);
    install(&driver, pack_with_hp("Tough", "1", 200));
    driver_drop_file(&driver, pack_with_hp("Tough", "2", 210).text);
    driver_click(&driver, "mods.replace.1");
    ck_assert_int_eq(tindra_hp(&driver), 200);
    driver_drop_file(&driver, pack_with_hp("Tough", "2", 210).text);
    driver_click(&driver, "mods.replace.0");
    ck_assert_int_eq(tindra_hp(&driver), 210);
    ck_assert_str_eq(tree_of("user/tercet/mods"),
                     "tough\ntough/mod.json\ntough/rules\ntough/rules/hp.json\n");
    driver_click(&driver, "mods.remove");
    driver_click(&driver, "mods.confirm_remove.0");
    ck_assert_int_eq(tindra_hp(&driver), usual);
    ck_assert_str_eq(tree_of("user/tercet"), "mods\nmods.json\nmods.json.previous\n");
    driver_close(&driver);
}

TEST(a_refused_pack_says_why_and_changes_nothing) {
    Driver driver;
    title_open(&driver);
    driver_drop_file(&driver, ZIP("bad.zip", {"mod.json", "{}"}, {"../x", ""}).text);
    ck_assert(driver_sees(&driver, "outside the pack's folder"));
    ck_assert_str_eq(tree_of("user/tercet"), "");
    driver_close(&driver);
}

TEST(a_broken_mod_is_left_out_and_the_others_still_load) {
    Driver driver;
    title_open(&driver);
    install(&driver, ZIP("Bad.zip", {"rules/a.json", BROKEN_RULES}));
    install(&driver, ZIP("Ugly.zip", {"art/terrain.json", "["}));
    install(&driver, pack_with_hp("Tough", "1", 200));
    test_write_file("user/tercet/mods/torn.zip", "PK");
    restart(&driver);
    ck_assert_int_eq(tindra_hp(&driver), 200);
    ck_assert(driver_sees(&driver, "was left out"));
    driver_click(&driver, "title.mods");
    ck_assert(driver_sees(&driver, "rules/a.json: moves.flick"));
    driver_wait(&driver, 20);
    driver_audit(&driver);
    driver_click(&driver, "mods.row.torn");
    ck_assert(driver_sees(&driver, "not a zip"));
    driver_close(&driver);
}

TEST(a_mod_that_builds_on_another_loads_once_that_is_on) {
    Driver driver;
    title_open(&driver);
    driver_drop_file(&driver, ZIP("more.zip", {"rules/a.json", "{\"fighters\": {\"tindra\": "
                                                               "{\"moves\": {\"seed_spit\": 1}}}}"})
                                  .text);
    ck_assert(driver_sees(&driver, "Cannot be loaded"));
    driver_click(&driver, "mods.on.harvest");
    ck_assert(!driver_sees(&driver, "Cannot be loaded"));
    ck_assert(!driver_is_enabled(&driver, "mods.remove"));
    driver_close(&driver);
}

TEST(a_folder_can_be_dropped_and_a_zip_put_in_by_hand) {
    Driver driver;
    title_open(&driver);
    install(&driver, test_source_path("examples/mod"));
    ck_assert(file_exists(test_scratch_path("user/tercet/mods/harvest/mod.json").text));
    pack_with_hp("Tough", "1", 200);
    shell("mv Tough-1.zip user/tercet/mods");
    driver_click(&driver, "title.mods");
    driver_click(&driver, "mods.on.tough");
    ck_assert_int_eq(tindra_hp(&driver), 200);
    ck_assert(has_puffcap(&driver));
    driver_close(&driver);
}

TEST(a_given_mod_stands_in_for_the_installed_one_of_its_name) {
    Driver driver;
    title_open(&driver);
    int usual = tindra_hp(&driver);
    install(&driver, pack_with_hp("Tough", "1", 200));
    driver_close(&driver);
    Path given = ZIP("next.zip", {"mod.json", "{\"name\": \"tough\"}"});
    driver_open_with(&driver, (AppOptions){.mods = {given.text}});
    ck_assert_int_eq(tindra_hp(&driver), usual);
    driver_close(&driver);
}

TEST(a_damaged_or_newer_list_of_choices_turns_mods_off_and_is_not_lost) {
    Driver driver;
    test_write_file("user/tercet/mods.json", "{\"format\": 1, \"mods\": [3]}");
    title_open(&driver);
    ck_assert(driver_sees(&driver, "The installed mods are off"));
    test_write_file("user/tercet/mods.json", "{\"format\": 2}");
    restart(&driver);
    driver_click(&driver, "title.mods");
    driver_click(&driver, "mods.on.harvest");
    ck_assert(has_puffcap(&driver));
    ck_assert_str_eq(shell("cat user/tercet/mods.json").out, "{\"format\": 2}");
    driver_close(&driver);
}

TEST(choices_that_name_a_mods_fighter_are_forgotten_with_it) {
    Driver driver;
    title_open(&driver);
    install(&driver, example_pack());
    driver_click(&driver, "title.duel");
    int *remembered = app_memory(&driver.app, "test", sizeof *remembered);
    *remembered = 1;
    driver_drop_file(&driver, pack_with_hp("Tough", "1", 200).text);
    ck_assert_ptr_null(app_screen_state(&driver.app, "duel_setup"));
    ck_assert_int_eq(*(int *)app_memory(&driver.app, "test", sizeof *remembered), 0);
    driver_close(&driver);
}

TEST(random_input_on_the_mods_screen_breaks_nothing) {
    static const char *const avoid[] = {"mods.back", "mods.play", "mods.install", "title.", NULL};
    setenv("HOME", test_scratch_path("").text, 1);
    Driver driver;
    title_open(&driver);
    install(&driver, ZIP("Bad.zip", {"rules/a.json", BROKEN_RULES}));
    driver_drop_file(&driver, pack_with_hp("Tough", "1", 200).text);
    driver_click_randomly(&driver, (Clicker){.seed = 1, .actions = 150, .avoid = avoid});
    ck_assert(driver.running);
    driver_close(&driver);
}
