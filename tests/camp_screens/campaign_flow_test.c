#include "camp_screens/player.h"
#include "screens/camp/new_campaign.h"

static void reach_second_camp(Driver *driver) {
    player_reach_first_battle(driver);
    player_sit_out_the_battle(driver);
    player_leave_the_spoils(driver);
    driver_click(driver, "journey.go");
}

TEST(a_campaign_is_played_from_its_choice_to_its_end_by_mouse) {
    Driver driver;
    player_open(&driver);
    player_write_map(&driver, "tea.tmx", "survive");
    player_reach_first_battle(&driver);
    player_sit_out_the_battle(&driver);
    driver_settle(&driver);
    ck_assert(driver_sees(&driver, "Level 13") && driver_sees(&driver, "+400 gold"));
    player_leave_the_spoils(&driver);
    driver_click(&driver, "journey.go");
    ck_assert(driver_sees(&driver, "Sorrel"));
    player_march(&driver);
    player_take_the_field(&driver);
    player_sit_out_the_battle(&driver);
    player_leave_the_spoils(&driver);
    driver_settle(&driver);
    driver_click(&driver, "story.next");
    driver_click(&driver, "finale.title");
    ck_assert_screen(&driver, "title");
    driver_close(&driver);
}

TEST(a_click_finishes_a_line_and_the_next_goes_on) {
    Driver driver;
    player_open(&driver);
    player_begin_picnic(&driver);
    driver_click(&driver, "journey.go");
    driver_click(&driver, "story.next");
    ck_assert(driver_sees(&driver, "100% of <it>, \"%s\""));
    driver_key(&driver, PAD_A);
    ck_assert(driver_sees(&driver, "Cook"));
    driver_key(&driver, KEY_BACKSPACE);
    ck_assert(!driver_sees(&driver, "Cook"));
    driver_key(&driver, KEY_ESCAPE);
    ck_assert_screen(&driver, "battle");
    driver_close(&driver);
}

TEST(a_defeat_loses_nothing_and_offers_another_try_or_camp) {
    Driver driver;
    player_open(&driver);
    reach_second_camp(&driver);
    Party before = player_progress(&driver)->party;
    player_march(&driver);
    player_take_the_field(&driver);
    player_sit_out_the_battle(&driver);
    driver_click(&driver, "setback.difficulty.0");
    driver_click(&driver, "setback.retry");
    player_take_the_field(&driver);
    player_sit_out_the_battle(&driver);
    driver_click(&driver, "setback.camp");
    ck_assert(driver_has(&driver, "camp.march"));
    const Progress *progress = player_progress(&driver);
    ck_assert_int_eq(progress->difficulty, DIFFICULTY_EASY);
    ck_assert_int_eq(progress->party.gold, before.gold);
    ck_assert_mem_eq(progress->party.squads, before.squads, sizeof before.squads);
    driver_close(&driver);
}

static void leave_the_battle(Driver *driver) {
    driver_click(driver, "battle.menu");
    driver_click(driver, "pause.leave");
    if (driver_has(driver, "battle.sure.0")) {
        driver_click(driver, "battle.sure.0");
    }
}

TEST(leaving_before_the_first_order_goes_back_to_camp) {
    Driver driver;
    player_open(&driver);
    reach_second_camp(&driver);
    player_march(&driver);
    leave_the_battle(&driver);
    ck_assert(driver_has(&driver, "camp.march"));
    driver_close(&driver);
}

TEST(a_battle_that_was_left_is_continued_from_the_title) {
    Driver driver;
    player_open(&driver);
    player_reach_first_battle(&driver);
    leave_the_battle(&driver);
    driver_click(&driver, "setback.title");
    driver_click(&driver, "title.continue");
    ck_assert_screen(&driver, "battle");
    driver_close(&driver);
}

TEST(the_difficulty_chosen_is_the_campaigns) {
    Driver driver;
    player_open(&driver);
    new_campaign_screen_open(&driver.app, NULL);
    driver_click(&driver, "new_campaign.hard");
    driver_click(&driver, "new_campaign.begin");
    ck_assert_int_eq(player_progress(&driver)->difficulty, DIFFICULTY_HARD);
    driver_close(&driver);
}

TEST(a_faulty_campaign_is_listed_with_its_fault) {
    Driver driver;
    player_open(&driver);
    Error error;
    ck_assert_ok(
        file_write(player_file(&driver, "campaigns/picnic.json").text, "{}", 2, NULL, &error),
        error);
    new_campaign_screen_open(&driver.app, NULL);
    driver_click(&driver, "new_campaign.next");
    ck_assert(driver_sees(&driver, "name: missing"));
    ck_assert(!driver_is_enabled(&driver, "new_campaign.begin"));
    driver_close(&driver);
}

TEST(a_missing_map_is_reported_and_the_campaign_goes_on_once_it_is_back) {
    Driver driver;
    player_open(&driver);
    file_remove(player_file(&driver, "maps/campaign/tea.tmx").text);
    reach_second_camp(&driver);
    ck_assert(driver_sees(&driver, "tea.tmx"));
    driver_key(&driver, KEY_ESCAPE);
    player_write_map(&driver, "tea.tmx", "rout");
    saves_load_latest(&driver.app);
    driver_click(&driver, "journey.go");
    ck_assert(driver_has(&driver, "camp.march"));
    driver_close(&driver);
}

TEST(a_difficulty_changed_after_a_defeat_outlasts_the_title_and_the_window) {
    for (int closes = 0; closes <= 1; closes++) {
        Driver driver;
        player_open(&driver);
        reach_second_camp(&driver);
        player_march(&driver);
        player_take_the_field(&driver);
        player_sit_out_the_battle(&driver);
        driver_click(&driver, "setback.difficulty.0");
        if (closes) {
            driver_send(&driver, (Input){.kind = INPUT_CLOSE});
        } else {
            driver_click(&driver, "setback.title");
        }
        driver_close(&driver);
        player_open(&driver);
        driver_click(&driver, "title.continue");
        ck_assert_int_eq(player_progress(&driver)->difficulty, DIFFICULTY_EASY);
        driver_close(&driver);
    }
}
