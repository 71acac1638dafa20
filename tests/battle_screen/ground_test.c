/* The living ground: aiming at it, its part in the forecast, and what the panels tell of it. */
#include "battle_screen/table.h"
#include "board/ground.h"

static const char *ground_of(const Table *table, int x, int y) {
    return ground_at(table->game->field.scenario, table_battle(table), tile_at(x, y))->label.id;
}

/* Selects the mage in the corner, holds that move ready, and clicks the tile. */
static void aim(Table *table, int move, int x, int y) {
    table_click(table, 0, 0);
    table_key(table, '1' + move);
    table_click(table, x, y);
}

TEST(a_move_is_aimed_at_an_empty_tile_with_a_preview_of_what_it_becomes) {
    Table table;
    table_open(&table, ROWS("G..~......x"));
    aim(&table, FROST, 3, 0);
    ck_assert(driver_sees(&table.driver, "→ Ice"));
    ck_assert_str_eq(ground_of(&table, 3, 0), "water");
    driver_audit(&table.driver);
    table_press(&table, "battle.confirm");
    ck_assert_str_eq(ground_of(&table, 3, 0), "ice");
    table_hover(&table, 3, 0);
    ck_assert(driver_sees(&table.driver, "Water in 3 rounds"));
    driver_audit(&table.driver);
    table_close(&table);
}

TEST(a_tile_that_the_move_does_nothing_to_is_walked_to) {
    Table table;
    table_open(&table, ROWS("G..~......x"));
    aim(&table, FROST, 2, 0);
    ck_assert_at(&table, 0, 2, 0);
    ck_assert_ptr_nonnull(orders_way_refusal(&table.game->orders, SHOVE));
    table_close(&table);
}

TEST(the_gamepad_aims_at_the_ground) {
    Table table;
    table_open(&table, ROWS("G.~......x"));
    static const Key keys[] = {PAD_RIGHT_SHOULDER, PAD_X, PAD_A, PAD_RIGHT,
                               PAD_RIGHT,          PAD_A, PAD_A};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        table_key(&table, keys[i]);
    }
    ck_assert_str_eq(ground_of(&table, 2, 0), "ice");
    table_close(&table);
}

TEST(the_forecast_tells_of_an_arc) {
    Table table;
    table_open(&table, ROWS("G.XX"));
    aim(&table, SPARK, 2, 0);
    ck_assert(driver_sees(&table.driver, "dummy takes 13"));
    driver_hover(&table.driver, "battle.target.1");
    ck_assert(driver_sees(&table.driver, "Caught by t_spark"));
    driver_audit(&table.driver);
    table_press(&table, "battle.confirm");
    ck_assert_int_eq(squad_lead(&table_piece(&table, 2)->squad)->hp, 27);
    table_close(&table);
}

TEST(the_forecast_tells_of_a_slide) {
    Table table;
    table_open(&table, ROWS("Gx~~.."));
    Battle *battle = table_edit(&table);
    Id ice = rules_find(table.driver.app.rules, SECTION_TERRAIN, "ice");
    for (int x = 2; x <= 3; x++) {
        tile_changes_set(&battle->changes,
                         (TileChange){.at = tile_at(x, 0), .terrain = (uint8_t)ice});
    }
    table_show_edits(&table);
    aim(&table, SHOVE, 1, 0);
    ck_assert(driver_sees(&table.driver, "dummy moves 3 to Plain"));
    table_press(&table, "battle.confirm");
    ck_assert_at(&table, 1, 4, 0);
    table_close(&table);
}

TEST(the_forecast_tells_of_a_burn_and_the_bar_of_where_the_fire_goes) {
    Table table;
    table_open(&table, ROWS("G.Ffh"));
    aim(&table, FLAME, 2, 0);
    ck_assert(driver_sees(&table.driver, "dummy then loses 16 to Fire"));
    driver_audit(&table.driver);
    table_press(&table, "battle.confirm");
    table_hover(&table, 2, 0);
    ck_assert(driver_sees(&table.driver, "16 damage"));
    table_hover(&table, 3, 0);
    ck_assert(driver_sees(&table.driver, "Next: Fire"));
    table_hover(&table, 4, 0);
    ck_assert(driver_sees(&table.driver, "30 / 30"));
    driver_audit(&table.driver);
    table_close(&table);
}
