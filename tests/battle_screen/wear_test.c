/* Every panel fits, and no run of clicks breaks the screen. */
#include "battle_screen/table.h"

#include "screens/battle/battle_screen.h"
static const char *const *const CROWDED =
    (const char *const[]){"A.c.z.D.", "B.b~y...", "..gfz...", NULL};

static void click_randomly(BattleOptions options, bool asks, uint64_t seed) {
    static const char *const avoid[] = {
        "pause.leave",     "pause.load", "pause.settings", "pause.reference", "battle.reference",
        "result.continue", NULL};
    Table table;
    table_open_with(&table, (MapText){.rows = CROWDED}, options);
    table.driver.app.settings.ask_reactions = asks;
    table.driver.app.settings.auto_aim = true;
    for (int run = 0; run < 8; run++) {
        driver_click_randomly(&table.driver, (Clicker){seed + run, 60, avoid});
        ck_assert_ptr_eq(app_screen_state(&table.driver.app, "battle"), table.game);
        table_settle(&table);
    }
    table_close(&table);
}

TEST(random_clicks_against_the_computer_leave_the_board_true) {
    click_randomly(BATTLE_OPTIONS_DEFAULT, true, 100);
}

TEST(random_clicks_of_two_people_leave_the_board_true) {
    click_randomly((BattleOptions){.players = {PLAYED_BY_PERSON, PLAYED_BY_PERSON}}, false, 200);
}

TEST(the_panels_and_dialogs_fit) {
    Table table;
    table_open(&table, CROWDED);
    table_click(&table, 0, 0);
    driver_audit(&table.driver);
    table_click(&table, 4, 0);
    ck_assert(driver_has(&table.driver, "battle.confirm"));
    table_press(&table, "battle.show_log");
    table_press(&table, "battle.show_minimap");
    driver_audit(&table.driver);
    table_right_click(&table);
    table_key(&table, PAD_X);
    driver_check_arrows(&table.driver);
    table_press(&table, "battle.menu");
    driver_audit(&table.driver);
    table_close(&table);
}

TEST(the_board_is_true_after_watching_a_whole_battle_with_a_boss) {
    Table table;
    table_open_title(&table, (MapText){.rows = CROWDED});
    table.driver.app.settings.animation_speed = ANIMATION_SPEED_MAX;
    Error error;
    BattleOptions options = {.players = {AI_GREEDY, AI_GREEDY}};
    ck_assert_ok(battle_screen_open_file(&table.driver.app, table.map.text, options, &error),
                 error);
    table_adopt(&table);
    ck_assert(game_is_at_rest(table.game));
    ck_assert(driver_has(&table.driver, "result.continue"));
    table_close(&table);
}

static void audit_every_fighter(const char *language) {
    Table table;
    table_open(&table, ROWS("A.zD.", "....."));
    driver_resize(&table.driver, 1024, 600);
    driver_set_language(&table.driver, language);
    const Rules *rules = table.driver.app.rules;
    Placement *placements = table.game->battle->scenario.placements;
    int count = rules->counts[SECTION_FIGHTERS];
    for (int fighter = 0; fighter < count; fighter++) {
        for (int slot = 0; slot < SQUAD_SIZE; slot++) {
            placements[0].members[slot] = loadout_default(rules, (fighter + slot) % count, 30);
        }
        placements[1].members[0] = loadout_default(rules, (fighter + 5) % count, 30);
        placements[2].boss = fighter % rules->counts[SECTION_BOSSES];
        game_restart(table.game);
        table_key(&table, KEY_SPACE);
        table_hover(&table, 3, 0);
        driver_audit_once(&table.driver);
        table_click(&table, 0, 0);
        driver_audit_once(&table.driver);
        table_click(&table, 2, 0);
        driver_audit_once(&table.driver);
    }
    table_close(&table);
}

TEST(every_fighter_and_boss_fits_the_smallest_window_in_english) {
    audit_every_fighter("en");
}

TEST(every_fighter_and_boss_fits_the_smallest_window_in_korean) {
    audit_every_fighter("ko");
}
