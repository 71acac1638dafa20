/* Files that are dropped on a list, which is also how a browser's uploads come. */
#include "camp_screens/player.h"
#include "content/saves/save_slots.h"
#include "panels/transfer.h"

static Path copy_of(Path path, const char *folder) {
    Path copy;
    Error error;
    ck_assert_ok(transfer_copy(path.text, test_scratch_path(folder).text, &copy, &error), error);
    return copy;
}

TEST(a_dropped_save_becomes_a_run_of_its_own_and_loads) {
    Driver driver;
    player_open(&driver);
    player_jump_to(&driver, 1, STEP_CAMP);
    driver_click(&driver, "campaign.leave");
    Path autosave = player_file(&driver, "saves/auto-0001.json");
    driver_click(&driver, "title.load");
    driver_drop_file(&driver, copy_of(autosave, "from a friend").text);
    ck_assert_int_eq(save_peek_run(autosave.text), 1);
    ck_assert_int_eq(save_peek_run(player_file(&driver, "saves/slot-0001.json").text), 2);
    driver_click(&driver, "saves.slot.0");
    ck_assert(driver_has(&driver, "camp.march"));
    ck_assert_int_eq(campaign_screen_playthrough(&driver.app)->run, 2);
    driver_close(&driver);
}

TEST(a_dropped_replay_is_listed_but_is_no_save) {
    Path replay = test_source_path("tests/saves/samples/replay-1.json");
    Driver driver;
    player_open(&driver);
    driver_click(&driver, "title.replays");
    driver_drop_file(&driver, replay.text);
    ck_assert(driver_has(&driver, "replays.0"));
    driver_click(&driver, "replays.close");
    driver_click(&driver, "title.load");
    driver_drop_file(&driver, replay.text);
    ck_assert(driver_sees(&driver, "this is not a save"));
    ck_assert(!file_exists(player_file(&driver, "saves/slot-0001.json").text));
    driver_close(&driver);
}

TEST(a_dropped_map_joins_the_players_own_and_is_chosen) {
    Path map = copy_of(test_asset_path("maps/skirmish/mirror.tmx"), "from a friend");
    Driver driver;
    player_open(&driver);
    driver_click(&driver, "title.skirmish");
    driver_drop_file(&driver, map.text);
    ck_assert(file_exists(player_file(&driver, "maps/mirror.tmx").text));
    ck_assert(driver_sees(&driver, "Your maps") && driver_is_enabled(&driver, "maps.choose"));
    driver_close(&driver);
}

TEST(a_copy_replaces_no_file_and_is_not_made_twice) {
    test_write_file("maps/a.tmx", "mine");
    Path theirs = test_write_file("a.tmx", "mine, changed");
    for (int i = 0; i < 2; i++) {
        Path copy = copy_of(theirs, "maps");
        ck_assert_str_eq(path_name(copy.text), "a-2.tmx");
    }
}
