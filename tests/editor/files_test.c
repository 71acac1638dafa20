#include <utime.h>

#include "screens/title/title_screen.h"
#include "setup.h"

static void save_as(Driver *driver, const char *name) {
    driver_click(driver, "editor.save_as");
    driver_click(driver, "editor.browser.name");
    driver_key(driver, WITH_CTRL | 'a');
    driver_type(driver, name);
    driver_key(driver, KEY_ENTER);
}

TEST(closing_asks_to_save_discard_or_cancel) {
    Driver driver;
    Path path = test_scratch_path("new.tmx");
    editor_open(&driver, path.text);
    editor_click(&driver, 1, 1);
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    driver_audit(&driver);
    driver_click(&driver, "editor.unsaved.2");
    ck_assert(driver.running && !file_exists(path.text));
    driver_click(&driver, "editor.quit");
    driver_click(&driver, "editor.unsaved.0");
    ck_assert(!driver.running && file_exists(path.text));
    driver_close(&driver);

    editor_open(&driver, path.text);
    editor_click(&driver, 2, 2);
    driver_wait(&driver, 1.2);
    driver_click(&driver, "editor.quit");
    driver_click(&driver, "editor.unsaved.1");
    ck_assert(!driver.running);
    driver_close(&driver);

    Editor *editor = editor_open(&driver, path.text);
    ck_assert(!driver_has(&driver, "editor.recover.0"));
    ck_assert_int_eq(draft_count(editor->draft, FOREST), 1);
    driver_close(&driver);
}

/* driver_close asks no screen anything, just as a kill does not. */
TEST(work_is_recovered_after_a_kill) {
    Driver driver;
    Editor *editor = editor_open(&driver, NULL);
    save_as(&driver, "지도 1");
    Path path = map_screen(&driver)->workspace.path;
    ck_assert_str_eq(path_name(path.text), "지도 1.tmx");
    editor_drag(&driver, tile_at(0, 0), tile_at(3, 0));
    driver_wait(&driver, 1.2);
    Buffer before = draft_text(editor->draft);
    driver_close(&driver);

    editor_open(&driver, NULL);
    driver_key(&driver, KEY_ESCAPE);
    driver_close(&driver);

    editor = editor_open(&driver, NULL);
    driver_click(&driver, "editor.recover.0");
    Buffer after = draft_text(editor->draft);
    ck_assert_str_eq(before.data, after.data);
    ck_assert(workspace_is_unsaved(&map_screen(&driver)->workspace) &&
              text_equal(map_screen(&driver)->workspace.path.text, path.text));
    driver_click(&driver, "editor.save");
    driver_close(&driver);

    editor = editor_open(&driver, path.text);
    ck_assert(!driver_has(&driver, "editor.recover.0"));
    ck_assert_int_eq(draft_count(editor->draft, FOREST), 4);
    driver_close(&driver);
    buffer_free(&before);
    buffer_free(&after);
}

static Path write_elsewhere(int width) {
    char text[200];
    text_format(text, sizeof text, "<map width='%d' height='2' tilewidth='8' tileheight='8'/>",
                width);
    Path path = test_write_file("shared.tmx", text);
    ck_assert_int_eq(utime(path.text, &(struct utimbuf){width, width}), 0);
    return path;
}

TEST(another_programs_change_brings_a_prompt_and_is_never_overwritten_unasked) {
    Driver driver;
    Editor *editor = editor_open(&driver, write_elsewhere(2).text);
    write_elsewhere(3);
    driver_wait(&driver, 1.2);
    driver_click(&driver, "editor.changed.0");
    ck_assert_int_eq(editor->draft->map.width, 3);
    Path path = write_elsewhere(4);
    driver_key(&driver, WITH_CTRL | 's');
    ck_assert_int_eq(file_changed_at(path.text), 4000000000);
    driver_click(&driver, "editor.changed.1");
    driver_wait(&driver, 1.2);
    ck_assert(editor->draft->map.width == 3 &&
              workspace_is_unsaved(&map_screen(&driver)->workspace));
    ck_assert(!driver_has(&driver, "editor.changed.0"));
    driver_close(&driver);
}

TEST(the_browser_asks_before_replacing_and_says_why_a_map_does_not_open) {
    Driver driver;
    editor_open(&driver, NULL);
    Path other = test_write_file("other.tmx", "<map orientation='isometric'/>");
    save_as(&driver, other.text);
    driver_click(&driver, "editor.overwrite.1");
    driver_click(&driver, "editor.browser.cancel");
    driver_click(&driver, "editor.open");
    driver_click(&driver, "editor.browser.name");
    driver_type(&driver, other.text);
    driver_click(&driver, "editor.browser.ok");
    ck_assert_contains(map_screen(&driver)->dialogs.browser.error.text, "isometric");
    driver_click(&driver, "editor.browser.bundled");
    driver_click(&driver, "editor.browser.row.1");
    driver_audit(&driver);
    driver_double_click_at(&driver, rect_centre(driver_rect(&driver, "editor.browser.row.0")));
    ck_assert_contains(map_screen(&driver)->workspace.path.text, "skirmish/");
    driver_close(&driver);
}

TEST(the_enter_that_ends_composing_does_not_confirm_the_dialog) {
    Driver driver;
    editor_open(&driver, NULL);
    driver_click(&driver, "editor.save");
    driver_click(&driver, "editor.browser.name");
    driver_key(&driver, WITH_CTRL | 'a');
    driver_send(&driver, (Input){.kind = INPUT_COMPOSE, .text = "숲"});
    driver_key(&driver, KEY_ENTER);
    driver_send(&driver, (Input){.kind = INPUT_TEXT, .text = "숲"});
    driver_send(&driver, (Input){.kind = INPUT_COMPOSE});
    ck_assert_int_eq(map_screen(&driver)->dialogs.shown, DIALOG_SAVE_AS);
    driver_click(&driver, "editor.browser.ok");
    ck_assert_str_eq(path_name(map_screen(&driver)->workspace.path.text), "숲.tmx");
    driver_close(&driver);
}

static void open_from_title(Driver *driver) {
    driver_open(driver);
    title_screen_open(&driver->app);
    driver_click(driver, "title.editor");
    ck_assert_screen(driver, "editor");
}

TEST(back_asks_about_unsaved_work_and_restores_the_title_screen) {
    Driver driver;
    open_from_title(&driver);
    editor_click(&driver, 1, 1);
    ck_assert(driver_sees(&driver, "Back"));
    driver_audit(&driver);
    driver_click(&driver, "editor.quit");
    driver_click(&driver, "editor.unsaved.2");
    ck_assert_screen(&driver, "editor");
    driver_click(&driver, "editor.quit");
    driver_click(&driver, "editor.unsaved.1");
    ck_assert_screen(&driver, "title");
    ck_assert_str_eq(window_title(driver.app.window), "Tercet");
    driver_click(&driver, "title.editor");
    ck_assert(!driver_has(&driver, "editor.recover.0"));
    driver_close(&driver);
}

TEST(closing_the_games_window_from_the_editor_asks_and_then_quits) {
    Driver driver;
    open_from_title(&driver);
    editor_click(&driver, 1, 1);
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    driver_click(&driver, "editor.unsaved.1");
    ck_assert(!driver.running);
    driver_close(&driver);
}

TEST(a_saved_map_is_in_the_games_skirmish_list) {
    Driver driver;
    open_from_title(&driver);
    editor_place(&driver, "player", 1, 1);
    editor_place(&driver, "enemy", 5, 5);
    save_as(&driver, "ford");
    driver_click(&driver, "editor.quit");
    const char *const steps[] = {"title.skirmish", "maps.own.ford.tmx", "maps.choose",
                                 "skirmish.start"};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        driver_click(&driver, steps[i]);
    }
    ck_assert_screen(&driver, "battle");
    driver_close(&driver);
}

TEST(closing_the_window_during_a_play_test_still_asks) {
    Driver driver;
    editor_open(&driver, NULL);
    editor_place(&driver, "player", 1, 1);
    editor_place(&driver, "enemy", 5, 5);
    driver_click(&driver, "editor.play");
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(driver.running && driver_has(&driver, "editor.unsaved.0"));
    driver_close(&driver);
}

TEST(the_windows_title_follows_the_file_its_unsaved_work_and_the_language) {
    Driver driver;
    editor_open(&driver, NULL);
    const Window *window = driver.app.window;
    driver_step(&driver);
    ck_assert_str_eq(window_title(window), "Untitled map – Tercet map editor");
    save_as(&driver, "100%s 지도");
    ck_assert_str_eq(window_title(window), "100%s 지도.tmx – Tercet map editor");
    editor_click(&driver, 1, 1);
    driver_set_language(&driver, "ko");
    driver_step(&driver);
    ck_assert_str_eq(window_title(window), "*100%s 지도.tmx – Tercet 맵 편집기");
    driver_key(&driver, WITH_CTRL | 'z');
    ck_assert_str_eq(window_title(window), "100%s 지도.tmx – Tercet 맵 편집기");
    driver_close(&driver);
}

TEST(a_missing_tileset_and_a_failed_write_are_explained_in_korean) {
    Driver driver;
    test_write_file("maps/a.tmx", "<map width='4' height='4' tilewidth='8' tileheight='8'>"
                                  "<tileset firstgid='1' source='gone.tsx'/></map>");
    editor_open(&driver, test_scratch_path("maps/a.tmx").text);
    driver_set_language(&driver, "ko");
    ck_assert(driver_sees(&driver, "gone.tsx: 열 수 없습니다: 그런 파일이나 폴더가 없습니다"));
    test_write_file("maps/.a.tmx.new/in the way", "");
    driver_key(&driver, WITH_CTRL | 's');
    ck_assert(driver_sees(&driver, "a.tmx: 쓸 수 없습니다: 같은 이름의 파일이 이미 있습니다"));
    driver_close(&driver);
}
