/* The IME's events come in the orders in which ibus-hangul 1.5 sends them through SDL 2.26. */
#include "bench.h"

#include "support/test.h"
#include "ui/host.h"

static void compose(Driver *driver, const char *preedit) {
    Input input = {.kind = INPUT_COMPOSE};
    text_copy(input.text, sizeof input.text, preedit);
    driver_send(driver, input);
}

static void commit(Driver *driver, const char *text) {
    window_inject(driver->app.window, (Input){.kind = INPUT_COMPOSE});
    driver_type(driver, text);
}

static Driver *open_composing(Bench *bench) {
    bench_open(bench);
    driver_click(&bench->driver, "name");
    driver_type(&bench->driver, "홍길");
    compose(&bench->driver, "동");
    return &bench->driver;
}

TEST(a_click_elsewhere_keeps_the_last_syllable_in_its_own_field) {
    Bench bench;
    Driver *driver = open_composing(&bench);
    driver_click(driver, "story");
    ck_assert_str_eq(bench.name, "홍길동");
    commit(driver, "동");
    ck_assert_str_eq(bench.story, "");
    compose(driver, "동");
    commit(driver, "동");
    ck_assert_str_eq(bench.story, "동");
    bench_close(&bench);
}

TEST(a_button_sees_the_last_syllable_and_an_ime_need_not_commit_it_again) {
    Bench bench;
    Driver *driver = open_composing(&bench);
    driver_click(driver, "go");
    ck_assert_int_eq(bench.presses, 1);
    ck_assert_str_eq(bench.name, "홍길동");
    driver_click(driver, "story");
    compose(driver, "동");
    commit(driver, "동");
    ck_assert_str_eq(bench.story, "동");
    bench_close(&bench);
}

TEST(losing_the_focus_commits_the_last_syllable_once) {
    Bench bench;
    Driver *driver = open_composing(&bench);
    driver_send(driver, (Input){.kind = INPUT_BLUR});
    ck_assert_str_eq(bench.name, "홍길동");
    commit(driver, "동");
    ck_assert_str_eq(bench.name, "홍길동");
    bench_close(&bench);
}

TEST(a_space_or_a_tab_that_comes_early_follows_its_syllable) {
    Bench bench;
    Driver *driver = open_composing(&bench);
    driver_key(driver, KEY_SPACE);
    driver_type(driver, " ");
    commit(driver, "동");
    compose(driver, "님");
    driver_key(driver, KEY_TAB);
    commit(driver, "님");
    ck_assert_str_eq(bench.name, "홍길동 님");
    ck_assert(ui_has_focus(driver->app.ui, "story"));
    ck_assert_str_eq(bench.story, "");
    bench_close(&bench);
}

TEST(another_ime_may_commit_its_preedit_as_latin_letters) {
    Bench bench;
    Driver *driver = open_composing(&bench);
    commit(driver, "동");
    compose(driver, "に");
    driver_key(driver, KEY_TAB);
    driver_type(driver, "n");
    ck_assert_str_eq(bench.name, "홍길동n");
    ck_assert(ui_has_focus(driver->app.ui, "name"));
    bench_close(&bench);
}

TEST(the_edge_pans_only_while_the_window_has_the_focus) {
    Bench bench;
    bench_open(&bench);
    bench.has_world = true;
    Driver *driver = &bench.driver;
    driver_move(driver, (Point){UI_WIDTH_MIN - 1, 300});
    driver_send(driver, (Input){.kind = INPUT_KEY_DOWN, .key = 'a'});
    ck_assert_int_eq(bench.world_edge.x, 1);
    ck_assert(ui_key_held(driver->app.ui, 'a'));
    driver_send(driver, (Input){.kind = INPUT_BLUR});
    driver_move(driver, (Point){UI_WIDTH_MIN - 1, 310});
    ck_assert_int_eq(bench.world_edge.x, 0);
    ck_assert(!ui_key_held(driver->app.ui, 'a'));
    driver_send(driver, (Input){.kind = INPUT_FOCUS});
    ck_assert_int_eq(bench.world_edge.x, 1);
    bench_close(&bench);
}

TEST(a_key_that_the_player_has_bound_keeps_its_own_meaning) {
    Bench bench;
    bench_open(&bench);
    bench.has_world = true;
    Driver *driver = &bench.driver;
    driver_key(driver, '+');
    ck_assert_int_eq(bench.zooms, 1);
    ck_assert(shortcut_bind(&driver->app.settings, SHORTCUT_UNDO, '+'));
    driver_key(driver, '+');
    ck_assert_int_eq(bench.zooms, 1);
    ck_assert_int_eq(bench.undos, 1);
    bench_close(&bench);
}
