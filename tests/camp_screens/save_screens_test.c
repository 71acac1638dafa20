#include <stdio.h>
#include <unistd.h>

#include "camp_screens/player.h"
#include "content/saves/save_slots.h"
#include "panels/saving.h"
#include "screens/battle/battle_screen.h"
#include "screens/saves/save_picture.h"

static void save_as(Driver *driver, const char *name) {
    driver_click(driver, "campaign.save");
    driver_type(driver, name);
    driver_click(driver, "saves.new");
}

static void close_the_window_and_continue(Driver *driver) {
    driver_send(driver, (Input){.kind = INPUT_CLOSE});
    driver_step(driver);
    ck_assert(!driver->running);
    driver_close(driver);
    player_open(driver);
    driver_click(driver, "title.continue");
}

TEST(a_named_save_has_its_time_and_loads) {
    Driver driver;
    player_open(&driver);
    player_jump_to(&driver, 1, STEP_CAMP);
    campaign_screen_playthrough(&driver.app)->seconds_before = 3720;
    save_as(&driver, "내 것 ../%s");
    ck_assert(file_exists(player_file(&driver, "saves/slot-0001.json").text));
    player_progress(&driver)->party.gold = 5;
    driver_click(&driver, "campaign.load");
    ck_assert(driver_sees(&driver, "내 것 ../%s") && driver_sees(&driver, "Played 1:02:0"));
    driver_click(&driver, "saves.slot.0");
    ck_assert(driver_has(&driver, "camp.march"));
    ck_assert_int_eq(player_progress(&driver)->party.gold, 1000);
    driver_click(&driver, "campaign.leave");
    ck_assert_screen(&driver, "title");
    driver_close(&driver);
}

TEST(a_saves_picture_is_its_battlefield_or_else_its_first_squad) {
    Driver driver;
    player_open(&driver);
    player_reach_first_battle(&driver);
    Path path = player_file(&driver, "saves/auto-0001.json");
    SavePicture picture = save_picture_make(&driver.app, path.text);
    ck_assert_int_eq(pixel_alpha(image_at(&picture.battlefield, SAVE_PICTURE_WIDTH / 2,
                                          SAVE_PICTURE_HEIGHT / 2)),
                     255);
    save_picture_free(&picture);
    player_sit_out_the_battle(&driver);
    picture = save_picture_make(&driver.app, path.text);
    ck_assert_ptr_null(picture.battlefield.pixels);
    ck_assert_str_eq(picture.squad[0].art, "brine");
    driver_close(&driver);
}

TEST(a_gamepad_saves_with_no_name_typed) {
    Driver driver;
    player_open(&driver);
    player_jump_to(&driver, 1, STEP_JOURNEY);
    const char *const route[] = {"campaign.save", "saves.new", "campaign.load"};
    for (int stop = 0; stop < COUNT_OF(route); stop++) {
        driver_focus_by_arrows(&driver, route[stop], PAD_LEFT);
        driver_key(&driver, PAD_A);
    }
    ck_assert(driver_has(&driver, "saves.slot.0") && driver_sees(&driver, "Chapter 2"));
    driver_close(&driver);
}

TEST(saving_over_and_deleting_ask_first) {
    Driver driver;
    player_open(&driver);
    player_jump_to(&driver, 1, STEP_CAMP);
    Path path = player_file(&driver, "saves/slot-0001.json");
    save_as(&driver, "First");
    driver_click(&driver, "campaign.save");
    driver_click(&driver, "saves.slot.0");
    ck_assert(!file_exists(file_previous_path(path.text).text));
    driver_click(&driver, "saves.confirm.0");
    ck_assert(file_exists(file_previous_path(path.text).text));
    driver_click(&driver, "campaign.load");
    ck_assert(driver_sees(&driver, "First"));
    driver_click(&driver, "saves.delete.0");
    driver_click(&driver, "saves.confirm.1");
    ck_assert(file_exists(path.text));
    driver_click(&driver, "saves.delete.0");
    driver_click(&driver, "saves.confirm.0");
    ck_assert(!file_exists(path.text) && driver_sees(&driver, "no saves"));
    driver_close(&driver);
}

TEST(closing_the_window_in_camp_saves_and_continue_returns_there) {
    Driver driver;
    player_open(&driver);
    ck_assert(!save_slots_latest(driver.app.user_folder.text, &(Path){0}, &(SaveLabel){0}));
    player_jump_to(&driver, 1, STEP_CAMP);
    driver_drag(&driver, "camp.squad.0.0", "camp.bench.free");
    Party before = player_progress(&driver)->party;
    close_the_window_and_continue(&driver);
    ck_assert(driver_has(&driver, "camp.march"));
    ck_assert_mem_eq(player_progress(&driver)->party.squads, before.squads, sizeof before.squads);
    driver_close(&driver);
}

TEST(a_campaign_battle_goes_on_after_closing_even_with_its_map_gone) {
    Driver driver;
    player_open(&driver);
    player_reach_first_battle(&driver);
    close_the_window_and_continue(&driver);
    file_remove(player_file(&driver, "maps/campaign/lunch.tmx").text);
    player_take_the_field(&driver);
    player_sit_out_the_battle(&driver);
    ck_assert(driver_has(&driver, "victory.continue"));
    driver_close(&driver);
}

TEST(a_new_campaign_leaves_the_autosave_of_an_earlier_one_alone) {
    Driver driver;
    player_open(&driver);
    player_jump_to(&driver, 3, STEP_CAMP);
    driver_click(&driver, "campaign.leave");
    player_reach_first_battle(&driver);
    load_screen_open(&driver.app);
    ck_assert(driver_sees(&driver, "Chapter 1: Lunch") && driver_sees(&driver, "Chapter 4"));
    driver_close(&driver);
}

TEST(a_damaged_save_is_reported_and_the_previous_one_offered) {
    Driver driver;
    player_open(&driver);
    player_jump_to(&driver, 1, STEP_CAMP);
    autosave_campaign(&driver.app, campaign_screen_playthrough(&driver.app), NULL);
    player_progress(&driver)->party.gold = 5;
    driver_click(&driver, "campaign.leave");
    ck_assert_int_eq(truncate(player_file(&driver, "saves/auto-0001.json").text, 200), 0);
    saves_load_latest(&driver.app);
    ck_assert(driver_sees(&driver, "damaged") && driver_sees(&driver, "auto-0001.json"));
    driver_click(&driver, "rescue.0");
    ck_assert_int_eq(player_progress(&driver)->party.gold, 1000);
    driver_close(&driver);
}

TEST(a_save_whose_campaign_is_gone_says_so) {
    Driver driver;
    player_open(&driver);
    player_begin_picnic(&driver);
    driver_click(&driver, "campaign.leave");
    file_remove(player_file(&driver, "campaigns/picnic.json").text);
    saves_load_latest(&driver.app);
    ck_assert(driver_sees(&driver, "picnic.json, is not installed"));
    driver_close(&driver);
}

/* A file in the folder's place stops root too, which a folder's permissions do not. */
TEST(a_folder_that_cannot_be_written_gives_a_message_and_the_game_goes_on) {
    Driver driver;
    player_open(&driver);
    Error error;
    ck_assert_ok(file_write(player_file(&driver, "saves").text, "", 0, NULL, &error), error);
    player_jump_to(&driver, 1, STEP_CAMP);
    save_as(&driver, "Doomed");
    ck_assert(driver_sees(&driver, "could not be saved"));
    driver_key(&driver, KEY_ESCAPE);
    driver_click(&driver, "saves.close");
    driver_click(&driver, "camp.march");
    ck_assert_screen(&driver, "battle");
    ck_assert(driver_sees(&driver, "could not be saved"));
    driver_close(&driver);
}

TEST(a_battle_leaves_a_replay_that_the_list_opens) {
    Driver driver;
    player_open(&driver);
    player_reach_first_battle(&driver);
    player_sit_out_the_battle(&driver);
    replay_list_screen_open(&driver.app);
    ck_assert(driver_sees(&driver, "Blue won in round 1"));
    driver_click(&driver, "replays.0");
    ck_assert_screen(&driver, "replay");
    driver_close(&driver);
}

TEST(a_duels_replay_opens_too_and_a_damaged_one_says_why) {
    Driver driver;
    player_open(&driver);
    Loadout anyone = loadout_default(driver.app.rules, 0, 10);
    Buffer text = {0};
    replay_encode_duel(driver.app.rules,
                       &(DuelRecord){.members = {{anyone}, {anyone}}, .member_counts = {1, 1}},
                       &text);
    ck_assert(save_slots_add_replay(driver.app.user_folder.text, &text, &(Error){0}));
    buffer_free(&text);
    driver_click(&driver, "title.replays");
    ck_assert(driver_sees(&driver, "Undecided"));
    driver_click(&driver, "replays.0");
    ck_assert_contains(driver_screen(&driver), "duel");
    app_pop(&driver.app);
    ck_assert_int_eq(truncate(player_file(&driver, "replays/replay-0001.json").text, 50), 0);
    driver_click(&driver, "replays.0");
    ck_assert(driver_sees(&driver, "replay-0001.json: line 1"));
    driver_close(&driver);
}

TEST(a_skirmish_is_saved_too_and_its_autosave_goes_once_it_is_over) {
    Driver driver;
    player_open(&driver);
    Error error;
    Path map = player_file(&driver, "maps/campaign/lunch.tmx");
    ck_assert_ok(battle_screen_open_file(&driver.app, map.text, BATTLE_OPTIONS_DEFAULT, &error),
                 error);
    player_take_the_field(&driver);
    driver_key(&driver, shortcut_key(&driver.app.settings, SHORTCUT_SAVE, DEVICE_KEYBOARD));
    driver_click(&driver, "saves.new");
    Path automatic = player_file(&driver, "saves/auto-skirmish.json");
    ck_assert_int_eq(rename(player_file(&driver, "saves/slot-0001.json").text, automatic.text), 0);
    close_the_window_and_continue(&driver);
    player_take_the_field(&driver);
    ck_assert_ptr_null(campaign_screen_playthrough(&driver.app));
    driver.app.settings.idle_warning = false;
    driver_click(&driver, "battle.end_turn");
    driver_settle(&driver);
    ck_assert(!file_exists(automatic.text));
    driver_close(&driver);
}

TEST(camp_is_left_unsaved_only_if_the_player_says_so) {
    Driver driver;
    player_open(&driver);
    test_write_file("user/tercet/saves", "");
    player_jump_to(&driver, 1, STEP_CAMP);
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(driver_sees(&driver, "could not be saved"));
    driver_audit(&driver);
    driver_key(&driver, KEY_ESCAPE);
    driver_click(&driver, "campaign.leave");
    driver_click(&driver, "unsaved.1");
    driver_click(&driver, "campaign.leave");
    driver_click(&driver, "unsaved.0");
    ck_assert_screen(&driver, "title");
    driver_close(&driver);
}

TEST(a_battle_that_was_left_unsaved_is_not_said_to_be_saved) {
    Driver driver;
    player_open(&driver);
    test_write_file("user/tercet/saves", "");
    player_reach_first_battle(&driver);
    driver_click(&driver, "battle.menu");
    driver_click(&driver, "pause.leave");
    driver_click(&driver, "unsaved.0");
    ck_assert(driver_sees(&driver, "The battle was not saved"));
    driver_close(&driver);
}

TEST(closing_the_window_at_a_campaigns_victory_keeps_the_victory) {
    Driver driver;
    player_open(&driver);
    player_reach_first_battle(&driver);
    driver.app.settings.idle_warning = false;
    driver_click(&driver, "battle.end_turn");
    driver_settle(&driver);
    close_the_window_and_continue(&driver);
    driver_settle(&driver);
    driver_click(&driver, "result.continue");
    ck_assert(driver_has(&driver, "victory.continue"));
    driver_close(&driver);
}

TEST(closing_the_window_in_deployment_saves_the_camp) {
    Driver driver;
    player_open(&driver);
    player_jump_to(&driver, 1, STEP_CAMP);
    driver_click(&driver, "camp.march");
    ck_assert(save_slots_remove(player_file(&driver, "saves/auto-0001.json").text));
    close_the_window_and_continue(&driver);
    ck_assert(driver_has(&driver, "camp.march"));
    driver_close(&driver);
}
