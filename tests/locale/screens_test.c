/* Errors and key names, as the game's screens show them in Korean. */
#include "screens/saves/saves.h"
#include "screens/title/title_screen.h"
#include "support/driver.h"

static void open_in_korean(Driver *driver) {
    driver_open(driver);
    driver_skip_painting(driver);
    driver_set_language(driver, "ko");
    title_screen_open(&driver->app);
}

#ifdef _WIN32 /* which allows no < in a name */
#define ODD_NAME "100%s.tmx"
#else
#define ODD_NAME "100%s <b>.tmx"
#endif

TEST(a_broken_map_is_explained_in_the_language_of_the_moment) {
    Driver driver;
    open_in_korean(&driver);
    test_write_file("user/tercet/maps/" ODD_NAME,
                    "<map width='2' height='2' tilewidth='8' tileheight='8'>\n"
                    "<layer name='line {1}' width='2' height='2'>"
                    "<data encoding='csv'>0,0,0</data></layer></map>");
    driver_click(&driver, "title.skirmish");
    driver_click(&driver, "maps.own." ODD_NAME);
    ck_assert(driver_sees(&driver, ODD_NAME ": 2행: \"line {1}\" 레이어: "
                                            "2×2칸이면 값이 4개 있어야 하는데 3개입니다"));
    driver_set_language(&driver, "en");
    ck_assert(driver_sees(&driver, "line 2: layer \"line {1}\": it has 3 cells"));
    driver_close(&driver);
}

TEST(a_broken_save_is_explained_down_to_the_map_inside_it) {
    Driver driver;
    open_in_korean(&driver);
    test_write_file("user/tercet/saves/slot-0001.json",
                    "{\"kind\": \"save\", \"format\": 1, \"battle\": {\"map\": \"<tileset/>\"},"
                    " \"label\": {\"name\": \"\", \"place\": \"\", \"difficulty\": \"normal\"}}");
    saves_load_latest(&driver.app);
    ck_assert(driver_sees(&driver, "slot-0001.json: battle: map: 맵이 아니라 tileset 파일입니다"));
    driver_audit_once(&driver);
    driver_close(&driver);
}

TEST(broken_settings_are_explained_though_they_are_read_before_the_catalogue) {
    test_write_file("user/tercet/settings.json", "{\"edge_pan\": 3}");
    Driver driver;
    driver_open_with(&driver, (AppOptions){.language = "ko"});
    title_screen_open(&driver.app);
    ck_assert(driver_sees(&driver, "edge_pan: true나 false 값이 있어야 할 자리에 숫자가 있습니다"));
    driver_close(&driver);
}

TEST(keys_that_are_words_are_translated_and_stored_in_english) {
    Driver driver;
    open_in_korean(&driver);
    Settings *settings = &driver.app.settings;
    ck_assert(shortcut_bind(settings, SHORTCUT_END_TURN, WITH_CTRL | KEY_PAGE_UP));
    ck_assert_str_eq(settings_binding(settings, "end_turn"), "Ctrl+PgUp");
    driver_click(&driver, "title.settings");
    ck_assert(driver_sees(&driver, "Ctrl+페이지 업") && driver_sees(&driver, "패드 Y"));
    ck_assert(driver_sees(&driver, "Shift+Tab"));
    driver_set_language(&driver, "en");
    for (Key key = 0; key < KEY_COUNT; key++) {
        ck_assert_str_eq(ui_key_name(driver.app.ui, WITH_ALT | key), key_name(WITH_ALT | key).text);
    }
    driver_close(&driver);
}
