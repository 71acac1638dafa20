/* The board's viewport, the panels beside it, and the camera. */
#include "battle_screen/table.h"
#include "screens/replay/replay_screen.h"

#include "match/saving.h"

static const Point SIZES[] = {{1024, 600}, {1280, 720}, {1280, 1024}, {1920, 1080}, {3840, 2160}};

static const char *const TALK =
    "<object id='99' type='trigger' x='0' y='0' width='64' height='64'><properties>"
    "<property name='when' value='round'/><property name='round' value='1'/>"
    "<property name='hint' value='Walk east, and keep off the marked tiles.'/>"
    "<property name='dialogue' value='blade: Here they come.'/></properties></object>"
    "<object id='98' type='area' name='start' x='0' y='0' width='64' height='128'/>";

static bool is_inside(Rect rect, Rect area) {
    return rect_equal(rect_intersection(rect, area), rect);
}

/* Every panel blocks the pointer, so each one is among the widgets. */
static void check_viewport_once(Driver *driver) {
    bool talks = driver_has(driver, "battle.dialogue.next");
    Rect viewport = {0};
    const WidgetList *widgets = ui_widgets(driver->app.ui);
    for (int i = 0; i < widgets->count; i++) {
        viewport = widgets->items[i].kind == WIDGET_WORLD ? widgets->items[i].rect : viewport;
    }
    Rect window = canvas_bounds(window_canvas(driver->app.window));
    ck_assert_int_ge(viewport.width, window.width * 3 / 4);
    ck_assert_int_ge(viewport.height, window.height * 9 / 10);
    for (int i = 0; i < widgets->count; i++) {
        const Widget *widget = &widgets->items[i];
        /* A click anywhere turns a dialogue's page, by widgets that draw nothing. */
        bool unseen = talks && rect_equal(widget->visible, window);
        ck_assert_msg(widget->kind == WIDGET_WORLD || unseen ||
                          !rect_overlaps(widget->visible, viewport),
                      "a panel at %d,%d covers the board", widget->rect.x, widget->rect.y);
    }
    driver_audit_once(driver);
}

/* `id` is a widget that shows the screen to be in the state that is meant. */
static void check_viewport(Table *table, const char *id) {
    for (int i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        driver_resize(&table->driver, SIZES[i / 2].x, SIZES[i / 2].y);
        driver_set_language(&table->driver, i % 2 ? "en" : "ko");
        ck_assert_msg(driver_has(&table->driver, id), "no %s", id);
        check_viewport_once(&table->driver);
    }
    driver_resize(&table->driver, UI_WIDTH_MIN, UI_HEIGHT_MIN);
}

TEST(no_panel_covers_the_board_from_deployment_to_a_locked_aim) {
    Table table;
    BattleOptions options = BATTLE_OPTIONS_DEFAULT;
    options.deploys = true;
    table_open_with(&table, (MapText){ROWS("A.cz..D.", "B.b.y..."), NULL, TALK}, options);
    check_viewport(&table, "battle.begin");
    table_press(&table, "battle.begin");
    check_viewport(&table, "battle.dialogue.skip");
    table_press(&table, "battle.dialogue.skip");
    check_viewport(&table, "battle.close_note");
    table_press(&table, "battle.close_note");
    table_press(&table, "battle.show_log");
    table_press(&table, "battle.show_minimap");
    check_viewport(&table, "battle.minimap");
    table_click(&table, 0, 1);
    check_viewport(&table, "battle.move.0");
    table_press(&table, "battle.reserve.0");
    table_click(&table, 3, 0);
    table_press(&table, "battle.way.0");
    check_viewport(&table, "battle.next.0");
    table_press(&table, "battle.way.4");
    check_viewport(&table, "battle.confirm");
    table_close(&table);
}

TEST(no_panel_covers_the_board_in_a_request_or_a_replay) {
    Table table;
    table_open(&table, ROWS("A.z.......D.", "............"));
    table.driver.app.settings.ask_reactions = true;
    table_end_turn(&table);
    check_viewport(&table, "battle.answer.0");
    BattleRecord record = match_record(&table.game->match);
    Buffer text = {0};
    replay_encode_battle(&record, &text);
    Error error;
    Replay *replay = replay_parse(text.data, text.size, "replay", &error);
    ck_assert_ok(replay, error);
    replay_screen_open(&table.driver.app, replay);
    driver_settle(&table.driver);
    check_viewport(&table, "replay.play");
    buffer_free(&text);
    table_close(&table);
}

#define WIDE_ROW "........................"

TEST(the_whole_map_is_in_view_if_its_tiles_are_then_forty_pixels_until_the_player_zooms) {
    Table table;
    table_open(&table, ROWS("A......................x", WIDE_ROW, WIDE_ROW));
    const Camera *camera = &table.game->field.camera;
    Area map = {{0, 0}, 24, 3};
    for (int i = 1; i < COUNT_OF(SIZES); i++) {
        driver_resize(&table.driver, SIZES[i].x, SIZES[i].y);
        driver_step(&table.driver);
        ck_assert(is_inside(camera_area_rect(camera, map), camera->viewport));
        ck_assert_int_gt((camera->tile + 1) * map.width, camera->viewport.width);
    }
    driver_resize(&table.driver, 1024, 600);
    driver_step(&table.driver);
    ck_assert_int_ge(camera->tile, 40);
    ck_assert(camera_shows(camera, piece_area(table_piece(&table, 0))));
    driver_wheel(&table.driver, (Point){400, 300}, 2);
    driver_resize(&table.driver, UI_WIDTH_MIN, UI_HEIGHT_MIN);
    driver_step(&table.driver);
    ck_assert(!camera_shows(camera, map));
    table_close(&table);
}

TEST(the_camera_moves_only_for_a_squad_that_is_out_of_view) {
    Table table;
    table_open(&table, ROWS("A..................B.........................M.x"));
    const Camera *camera = &table.game->field.camera;
    table_key(&table, KEY_TAB);
    double x = camera->x;
    ck_assert(camera_shows(camera, piece_area(table_piece(&table, 0))));
    for (int step = 0; camera_shows(camera, area_square(tile_at(step + 1, 0), 1)); step++) {
        table_key(&table, KEY_RIGHT);
        ck_assert_double_eq(camera->x, x);
    }
    table_key(&table, WITH_SHIFT | KEY_TAB);
    ck_assert(camera_shows(camera, piece_area(table_piece(&table, 2))));
    table_close(&table);
}
