/* Clash scenes, in the battle's screen. */
#include "battle_screen/table.h"

/* The blade attacks the dummy beside it, and the scene has just opened. */
static void open_scene(Table *table) {
    table_open(table, ROWS("Ax....", "B....x"));
    table->driver.app.settings.clash_scenes = SCENES_ALWAYS;
    table_click(table, 0, 0);
    table_click(table, 1, 0);
    driver_click_at(&table->driver, table_point(table, tile_at(1, 0)), MOUSE_LEFT);
    driver_wait(&table->driver, 0.3);
    ck_assert(stage_shows_scene(table->game->field.stage));
}

TEST(a_click_skips_a_scene_and_selects_nothing_under_it) {
    Table table;
    open_scene(&table);
    Rect medic = camera_tile_rect(&table.game->field.camera, tile_at(0, 1));
    driver_click_at(&table.driver, rect_centre(medic), MOUSE_LEFT);
    ck_assert(!stage_shows_scene(table.game->field.stage));
    table_settle(&table);
    ck_assert_int_eq(table.game->orders.piece, NONE);
    table_close(&table);
}

TEST(space_enter_and_the_gamepad_skip_a_scene) {
    static const Key keys[] = {KEY_SPACE, KEY_ENTER, PAD_A, PAD_BACK};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Table table;
        open_scene(&table);
        driver_key(&table.driver, keys[i]);
        ck_assert(!stage_shows_scene(table.game->field.stage));
        table_settle(&table);
        table_close(&table);
    }
}

TEST(a_scene_fits_every_window_in_both_languages) {
    Table table;
    open_scene(&table);
    /* The audit runs many frames, which the scene must outlast. */
    table.driver.app.settings.animation_speed = 0;
    driver_audit(&table.driver);
    ck_assert(stage_shows_scene(table.game->field.stage));
    table_close(&table);
}
