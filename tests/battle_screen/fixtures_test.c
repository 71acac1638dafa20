/* Chests, gates and ballistas, by the mouse. */
#include "battle_screen/table.h"

static void guess_by_mouse(Table *table, const char *word) {
    ck_assert_screen(&table->driver, "lock");
    for (; *word; word++) {
        char id[32];
        text_format(id, sizeof id, "lock.letter.%c", *word);
        driver_click(&table->driver, id);
    }
    table_press(table, "lock.guess");
}

TEST(a_chest_is_picked_and_its_loot_is_in_the_result) {
    Table table;
    MapText map = {ROWS("A..c...x"), "<property name='rounds' value='1'/>", NULL};
    table_open_with(&table, map, BATTLE_OPTIONS_DEFAULT);
    table_click(&table, 0, 0);
    table_click(&table, 3, 0);
    driver_audit(&table.driver);
    driver_click(&table.driver, "battle.confirm");
    table_settle(&table);
    ck_assert_at(&table, 0, 2, 0);
    guess_by_mouse(&table, "dish");
    guess_by_mouse(&table, "fish");
    table_press(&table, "puzzle.continue");
    ck_assert(table_battle(&table)->fixtures[0].open);
    ck_assert(!driver_is_enabled(&table.driver, "battle.undo"));
    table_end_turn(&table);
    ck_assert(driver_sees(&table.driver, "70 gold"));
    table_close(&table);
}

TEST(leaving_a_lock_without_a_guess_spends_nothing) {
    Table table;
    table_open(&table, ROWS("Ac.....x"));
    table_click(&table, 0, 0);
    table_click(&table, 1, 0);
    table_press(&table, "battle.confirm");
    table_press(&table, "lock.leave");
    ck_assert_int_eq(table_piece(&table, 0)->flags, 0);
    table_close(&table);
}

TEST(a_gate_can_be_broken_instead) {
    Table table;
    table_open(&table, ROWS("A.g....x"));
    table_click(&table, 0, 0);
    table_click(&table, 2, 0);
    ck_assert(driver_has(&table.driver, "battle.way.4"));
    table_press(&table, "battle.way.1");
    table_press(&table, "battle.confirm");
    ck_assert(table_battle(&table)->fixtures[0].open);
    table_close(&table);
}

TEST(a_squad_walks_to_a_ballista_and_each_bolt_that_scores_does_the_damage_shown) {
    Table table;
    table_open(&table, ROWS("A.b#....x"));
    table_click(&table, 0, 0);
    table_click(&table, 8, 0);
    int damage = aim_option(&table.game->orders.aim)->damage;
    driver_click(&table.driver, "battle.confirm");
    for (int second = 0; second < 20 && !driver_has(&table.driver, "ballista.cancel"); second++) {
        driver_wait(&table.driver, 1);
    }
    ck_assert_screen(&table.driver, "ballista");
    for (int bolt = 0; bolt < VOLLEY_BOLTS; bolt++) {
        driver_click_at(&table.driver, (Point){UI_WIDTH_MIN / 2, UI_HEIGHT_MIN / 2}, MOUSE_LEFT);
        driver_wait(&table.driver, 1.5);
    }
    table_press(&table, "puzzle.continue");
    const History *history = match_history(&table.game->match);
    const Command *volley = &history->entries.items[history->done - 1].command;
    ck_assert_int_eq(volley->kind, COMMAND_VOLLEY);
    int score =
        volley_score(&volley->volley.shots, table.game->field.scenario->fixtures[0].ballista,
                     battle_volley_seed(table_battle(&table), 0));
    ck_assert_int_gt(score, 0);
    ck_assert_int_eq(squad_lead(&table_piece(&table, 1)->squad)->hp, 40 - score * damage);
    table_close(&table);
}

static void see_undo_warning_before(Table *table, int x, const char *screen) {
    static const char warning[] = "You cannot undo this";
    table_click(table, 0, 0);
    ck_assert(!driver_sees(&table->driver, warning));
    table_click(table, x, 0);
    ck_assert(driver_sees(&table->driver, warning));
    driver_click(&table->driver, "battle.confirm");
    driver_wait(&table->driver, 3);
    ck_assert_screen(&table->driver, screen);
    ck_assert(driver_sees(&table->driver, warning));
    driver_audit(&table->driver);
}

TEST(the_end_of_undo_is_told_before_a_volley_and_before_a_guess) {
    Table table;
    table_open(&table, ROWS("A.b#....x"));
    see_undo_warning_before(&table, 8, "ballista");
    table_close(&table);
    table_open(&table, ROWS("Ac......x"));
    see_undo_warning_before(&table, 1, "lock");
    table_close(&table);
}

TEST(a_ballista_is_preselected_over_a_feeble_blow_at_a_foe_who_is_burning_anyway) {
    Table table;
    table_open(&table, ROWS("Ab.x"));
    Battle *battle = table_edit(&table);
    Id fire = rules_find(table.driver.app.rules, SECTION_TERRAIN, "fire");
    tile_changes_set(&battle->changes, (TileChange){.at = tile_at(3, 0), .terrain = (uint8_t)fire});
    battle->pieces[1].squad.members[0].stats[STAT_DEFENSE] = 999;
    table_show_edits(&table);
    table_click(&table, 0, 0);
    table_click(&table, 3, 0);
    ck_assert_int_eq(aim_option(&table.game->orders.aim)->plan.action.kind, COMMAND_VOLLEY);
    table_close(&table);
}
