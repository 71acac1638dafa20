/* Saves and replays, as the battle's screen makes and shows them. */
#include "battle_screen/table.h"
#include "content/saves/save_slots.h"
#include "screens/battle/battle_screen.h"
#include "screens/replay/replay_screen.h"
#include "screens/saves/saves.h"

static void fight_a_round(Table *table) {
    table_click(table, 0, 0);
    table_click(table, 3, 0);
    table_press(table, "battle.confirm");
    table_end_turn(table);
}

static void leave(Table *table) {
    driver_click(&table->driver, "battle.menu");
    driver_click(&table->driver, "pause.leave");
    if (driver_has(&table->driver, "battle.sure.0")) {
        driver_click(&table->driver, "battle.sure.0");
    }
    driver_settle(&table->driver);
    ck_assert_screen(&table->driver, "title");
}

TEST(a_battle_that_was_left_goes_on_as_it_stood_with_its_undo) {
    Table table;
    table_open(&table, ROWS("A..z"));
    uint64_t start = battle_hash(table_battle(&table));
    fight_a_round(&table);
    uint64_t left = battle_hash(table_battle(&table));
    leave(&table);
    saves_load_latest(&table.driver.app);
    table_adopt(&table);
    ck_assert(battle_hash(table_battle(&table)) == left);
    table_press(&table, "battle.undo");
    table_press(&table, "battle.undo");
    ck_assert(battle_hash(table_battle(&table)) == start);
    table_close(&table);
}

TEST(a_loaded_battle_has_the_same_rung_of_the_ladder) {
    Table table;
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.players[TEAM_ENEMY] = AI_STRATEGIST;
    options.budgets[TEAM_ENEMY] = 60;
    table_open_with(&table, (MapText){ROWS("A..z"), NULL, NULL}, options);
    fight_a_round(&table);
    leave(&table);
    saves_load_latest(&table.driver.app);
    table_adopt(&table);
    ck_assert_int_eq(table.game->match.seats[TEAM_ENEMY].computer.kind, AI_STRATEGIST);
    ck_assert_int_eq(table.game->match.seats[TEAM_ENEMY].computer.budget, 60);
    table_close(&table);
}

TEST(closing_the_window_saves_in_the_middle_of_a_turn) {
    Table table;
    table_open(&table, ROWS("A......z"));
    ck_assert(!save_slots_latest(table.driver.app.user_folder.text, &(Path){0}, &(SaveLabel){0}));
    table_click(&table, 0, 0);
    table_click(&table, 2, 0);
    driver_send(&table.driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(!table.driver.running);
    table_close(&table);

    table_open_title(&table, (MapText){.rows = ROWS("A.z")});
    saves_load_latest(&table.driver.app);
    table_adopt(&table);
    ck_assert_at(&table, 0, 2, 0);
    table_close(&table);
}

TEST(a_trial_of_a_map_saves_nothing) {
    Table table;
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.play_test = true;
    table_open_with(&table, (MapText){.rows = ROWS("A..z")}, options);
    fight_a_round(&table);
    leave(&table);
    ck_assert(!save_slots_latest(table.driver.app.user_folder.text, &(Path){0}, &(SaveLabel){0}));
    table_close(&table);
}

TEST(a_replay_plays_pauses_and_steps_both_ways) {
    Table table;
    table_open(&table, ROWS("A..z"));
    fight_a_round(&table);
    BattleRecord record = match_record(&table.game->match);
    Buffer text = {0};
    replay_encode_battle(&record, &text);
    Error error;
    Replay *replay = replay_parse(text.data, text.size, "replay", &error);
    ck_assert_ok(replay, error);
    char last[32];
    text_format(last, sizeof last, "Step %d of %d", replay->steps.count, replay->steps.count);
    char hp[32];
    const Member *foe = squad_lead(&table_piece(&table, 1)->squad);
    text_format(hp, sizeof hp, "%d / %d", foe->hp, foe->stats[STAT_HP]);

    Driver *driver = &table.driver;
    replay_screen_open(&driver->app, replay);
    driver_settle(driver);
    ck_assert(driver_sees(driver, last));
    ck_assert(driver_sees(driver, hp));
    driver_audit(driver);
    driver_click(driver, "replay.rewind");
    ck_assert(!driver_sees(driver, hp));
    driver_click(driver, "replay.step");
    driver_click(driver, "replay.step");
    driver_wait(driver, 10);
    ck_assert(driver_sees(driver, "Step 2 of"));
    driver_click(driver, "replay.back");
    driver_click(driver, "replay.play");
    driver_click(driver, "replay.play");
    driver_wait(driver, 10);
    ck_assert(driver_sees(driver, "Step 2 of"));
    driver_click_randomly(driver, (Clicker){1, 150, ROWS("replay.close")});
    buffer_free(&text);
    table_close(&table);
}

TEST(the_guesses_left_at_a_lock_survive_closing_the_window) {
    Table table;
    table_open(&table, ROWS("Ac.....x"));
    table_click(&table, 0, 0);
    table_click(&table, 1, 0);
    table_press(&table, "battle.confirm");
    table_press(&table, "lock.hint");
    driver_send(&table.driver, (Input){.kind = INPUT_CLOSE});
    table_close(&table);

    table_open_title(&table, (MapText){.rows = ROWS("A.z")});
    saves_load_latest(&table.driver.app);
    driver_settle(&table.driver);
    ck_assert_screen(&table.driver, "lock");
    table.game = app_screen_state(&table.driver.app, "battle");
    table_press(&table, "lock.hint");
    ck_assert_int_eq(table_battle(&table)->fixtures[0].lock.total, 2);
    table_close(&table);
}

static int count_replays(void) {
    NameList paths = save_slots_list(test_scratch_path("user/tercet").text, SLOTS_OF_REPLAYS);
    int count = paths.count;
    name_list_free(&paths);
    return count;
}

TEST(a_battle_leaves_one_replay_whether_it_is_left_loaded_over_or_closed) {
    Table table;
    table_open(&table, ROWS("A..z"));
    fight_a_round(&table);
    leave(&table);
    ck_assert_int_eq(count_replays(), 1);
    for (int i = 0; i < 2; i++) {
        saves_load_latest(&table.driver.app);
        table_adopt(&table);
    }
    ck_assert_int_eq(count_replays(), 2);
    driver_send(&table.driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(!table.driver.running);
    ck_assert_int_eq(count_replays(), 3);
    table_close(&table);
}

/* A file in the folder's place stops root too, which a folder's permissions do not. */
TEST(leaving_promises_the_autosave_only_once_it_is_written) {
    Table table;
    Driver *driver = &table.driver;
    Path obstacle = test_write_file("user/tercet/saves", "");
    table_open(&table, ROWS("A......z"));
    table_click(&table, 0, 0);
    table_click(&table, 2, 0);
    driver_click(driver, "battle.menu");
    driver_click(driver, "pause.leave");
    ck_assert(driver_sees(driver, "could not be saved") && driver_sees(driver, "tercet/saves"));
    ck_assert(!driver_sees(driver, "autosave keeps"));
    driver_click(driver, "unsaved.1");
    ck_assert_screen(driver, "battle");
    ck_assert(file_remove(obstacle.text));
    driver_click(driver, "pause.leave");
    ck_assert(driver_sees(driver, "autosave keeps"));
    ck_assert(file_exists(test_scratch_path("user/tercet/saves/auto-skirmish.json").text));
    table_close(&table);
}

static void close_despite(const char *folder) {
    Table table;
    test_write_file(path_join("user", folder).text, "");
    table_open(&table, ROWS("A......z"));
    table_click(&table, 0, 0);
    table_click(&table, 2, 0);
    driver_send(&table.driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(driver_sees(&table.driver, folder));
    driver_click(&table.driver, "unsaved.1");
    driver_send(&table.driver, (Input){.kind = INPUT_CLOSE});
    ck_assert_screen(&table.driver, "unsaved");
    driver_send(&table.driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(!table.driver.running);
    table_close(&table);
}

TEST(closing_the_window_asks_first_if_the_autosave_fails) {
    close_despite("tercet/saves");
    ck_assert_int_eq(count_replays(), 1);
}

TEST(closing_the_window_asks_first_if_the_replay_fails) {
    close_despite("tercet/replays");
}
