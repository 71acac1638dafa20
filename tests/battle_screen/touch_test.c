/* Playing by finger, and keeping the battle when a tab is hidden. */
#include "battle_screen/table.h"

#include "content/saves/save_slots.h"

static void tap_tile(Table *table, int x, int y) {
    driver_tap_at(&table->driver,
                  rect_centre(camera_tile_rect(&table->game->field.camera, tile_at(x, y))));
    table_settle(table);
}

TEST(a_first_tap_shows_the_walk_and_a_second_takes_it) {
    Table table;
    table_open(&table, ROWS("A.......x", "........."));
    tap_tile(&table, 0, 0);
    tap_tile(&table, 2, 0);
    Tile path[PATH_TILES_MAX];
    ck_assert_int_eq(orders_path(&table.game->orders, path), 3);
    tap_tile(&table, 1, 1);
    ck_assert_at(&table, 0, 0, 0);
    tap_tile(&table, 1, 1);
    ck_assert_at(&table, 0, 1, 1);
    table_close(&table);
}

TEST(a_first_tap_on_a_foe_shows_the_forecast_and_a_second_attacks) {
    Table table;
    table_open(&table, ROWS("A.x.....y"));
    int hp = squad_lead(&table_piece(&table, 1)->squad)->hp;
    tap_tile(&table, 0, 0);
    tap_tile(&table, 2, 0);
    ck_assert_int_eq(table.game->orders.state, AIM_LOCKED);
    ck_assert_at(&table, 0, 0, 0);
    tap_tile(&table, 2, 0);
    ck_assert_int_lt(squad_lead(&table_piece(&table, 1)->squad)->hp, hp);
    table_close(&table);
}

TEST(keeping_saves_the_turn_so_far_and_plays_on) {
    Table table;
    table_open(&table, ROWS("A.......x", "B........"));
    table_click(&table, 0, 0);
    table_click(&table, 2, 0);
    Path path = save_slots_autosave(table.driver.app.user_folder.text, RUN_SKIRMISH);
    file_remove(path.text);
    ck_assert(app_keep(&table.driver.app));
    ck_assert(file_exists(path.text));
    ck_assert_screen(&table.driver, "battle");
    table_close(&table);
}
