#include "bench.h"

#include "ui/host.h"

static const Point on_world = {1000, 300};

TEST(a_button_fires_on_release_and_only_over_itself) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    Point on_button = rect_centre(driver_rect(driver, "go"));
    driver_press(driver, on_button, MOUSE_LEFT);
    ck_assert_int_eq(bench.presses, 0);
    driver_release(driver, on_button, MOUSE_LEFT);
    ck_assert_int_eq(bench.presses, 1);
    driver_drag_at(driver, on_button, on_world, MOUSE_LEFT);
    driver_drag_at(driver, on_world, on_button, MOUSE_LEFT);
    ck_assert_int_eq(bench.presses, 1);
    bench_close(&bench);
}

TEST(a_refused_button_does_nothing_and_says_why) {
    Bench bench;
    bench_open(&bench);
    driver_click(&bench.driver, "refused");
    ck_assert_int_eq(bench.presses, 0);
    ck_assert(!driver_sees(&bench.driver, "It cannot swim."));
    driver_wait(&bench.driver, 0.5);
    ck_assert(driver_sees(&bench.driver, "It cannot swim."));
    driver_shot(&bench.driver, "bench");
    bench_close(&bench);
}

TEST(widgets_edit_their_values_by_mouse) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    driver_click(driver, "check");
    driver_click(driver, "slider");
    driver_click(driver, "stepper.more");
    driver_click(driver, "tabs.2");
    driver_click(driver, "list.27");
    driver_click(driver, "picker");
    driver_shot(driver, "bench-picker");
    driver_click(driver, "picker.1");
    ck_assert(bench.checked);
    ck_assert_int_eq(bench.amount, 51);
    ck_assert_int_eq(bench.tab, 2);
    ck_assert_int_eq(bench.row, 27);
    ck_assert_int_eq(bench.picked, 1);
    ck_assert(!driver_has(driver, "picker.1"));
    bench_close(&bench);
}

static void edit_by_keys(Key left, Key confirm) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    driver_focus_by_arrows(driver, "slider", left);
    driver_key(driver, left + 1);
    ck_assert_int_eq(bench.amount, 5);
    const char *const stops[] = {"check",  "list.12",  "source", "target",
                                 "picker", "picker.2", "go"};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        driver_focus_by_arrows(driver, stops[i], left);
        driver_key(driver, confirm);
    }
    ck_assert(bench.checked);
    ck_assert_int_eq(bench.row, 12);
    ck_assert_int_eq(bench.dropped, 7);
    ck_assert_int_eq(bench.picked, 2);
    ck_assert_int_eq(bench.presses, 1);
    bench_close(&bench);
}

TEST(widgets_work_by_keyboard) {
    edit_by_keys(KEY_LEFT, KEY_ENTER);
}

TEST(widgets_work_by_gamepad) {
    edit_by_keys(PAD_LEFT, PAD_A);
}

TEST(space_works_only_a_focus_that_can_be_seen) {
    Bench bench;
    bench_open(&bench);
    driver_key(&bench.driver, KEY_SPACE);
    ck_assert_int_eq(bench.presses, 0);
    driver_key(&bench.driver, KEY_UP);
    driver_key(&bench.driver, KEY_SPACE);
    ck_assert_int_eq(bench.presses, 1);
    bench_close(&bench);
}

TEST(a_dialog_takes_all_input_and_gives_the_focus_back) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    Point on_button = rect_centre(driver_rect(driver, "go"));
    driver_focus_by_arrows(driver, "ask", KEY_LEFT);
    driver_key(driver, KEY_ENTER);
    ck_assert(ui_has_focus(driver->app.ui, "sure.0"));
    driver_shot(driver, "bench-dialog");
    driver_click_at(driver, on_button, MOUSE_LEFT);
    driver_key(driver, WITH_CTRL | 'z');
    driver_key(driver, KEY_ESCAPE);
    ck_assert_int_eq(bench.presses + bench.undos + bench.backs, 0);
    ck_assert_int_eq(bench.answer, 1);
    ck_assert(ui_has_focus(driver->app.ui, "ask"));
    bench_close(&bench);
}

TEST(the_world_gets_only_what_no_widget_took) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    bench.has_world = true;
    driver_click(driver, "go");
    driver_click_at(driver, (Point){26, 300}, MOUSE_LEFT);
    driver_wheel(driver, rect_centre(driver_rect(driver, "list.1")), -1);
    ck_assert_int_eq(bench.world_clicks + bench.world_wheel, 0);
    driver_click_at(driver, on_world, MOUSE_RIGHT);
    driver_wheel(driver, on_world, 2);
    driver_drag_at(driver, on_world, (Point){200, 340}, MOUSE_LEFT);
    ck_assert_int_eq(bench.world_clicks, 1);
    ck_assert_int_eq(bench.backs, 0);
    ck_assert_int_eq(bench.world_wheel, 2);
    ck_assert_int_eq(bench.world_drag.x, -800);
    ck_assert_int_eq(bench.world_drag.y, 40);
    bench_close(&bench);
}

TEST(the_focus_goes_between_the_world_and_the_widgets) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    bench.has_world = true;
    driver_click(driver, "world");
    driver_click(driver, "check");
    const Key keys[] = {PAD_RIGHT, KEY_UP, PAD_A, PAD_X, PAD_A, PAD_DOWN, PAD_X, PAD_RIGHT};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        driver_key(driver, keys[i]);
    }
    ck_assert_int_eq(bench.world_steps.x, 2);
    ck_assert_int_eq(bench.world_steps.y, -1);
    ck_assert_int_eq(bench.world_confirms, 1);
    ck_assert_int_eq(bench.presses, 1);
    bench_close(&bench);
}

TEST(a_drag_drops_only_on_a_target) {
    Bench bench;
    bench_open(&bench);
    driver_drag(&bench.driver, "source", "go");
    ck_assert_int_eq(bench.dropped, NONE);
    ck_assert_int_eq(ui_dragged(bench.driver.app.ui, NULL), NONE);
    driver_drag(&bench.driver, "source", "target");
    ck_assert_int_eq(bench.dropped, 7);
    bench_close(&bench);
}

TEST(a_gamepad_ends_the_editing_of_a_field_by_either_button) {
    static const Key buttons[] = {PAD_A, PAD_B};
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        driver_click(driver, "name");
        driver_key(driver, WITH_CTRL | 'a');
        driver_type(driver, "kept");
        driver_key(driver, buttons[i]);
        driver_key(driver, KEY_BACKSPACE);
        ck_assert_str_eq(bench.name, "kept");
        driver_wait(driver, 1);
    }
    driver_close(driver);
}

TEST(a_field_edits_whole_characters_and_keeps_shortcuts_out) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    driver_click(driver, "name");
    driver_type(driver, "%s한글");
    driver_key(driver, KEY_LEFT);
    driver_key(driver, KEY_BACKSPACE);
    driver_key(driver, WITH_CTRL | 'z');
    ck_assert_str_eq(bench.name, "%s글");
    ck_assert_int_eq(bench.undos, 0);
    driver_key(driver, WITH_CTRL | 'a');
    driver_type(driver, "가나다라마바사아자");
    ck_assert_str_eq(bench.name, "가나다라마바사");
    driver_click(driver, "story");
    ck_assert_int_eq(bench.finished, 1);
    driver_type(driver, "one");
    driver_key(driver, KEY_ENTER);
    driver_type(driver, "two");
    driver_key(driver, KEY_UP);
    driver_key(driver, KEY_HOME);
    driver_type(driver, "<");
    ck_assert_str_eq(bench.story, "<one\ntwo");
    bench_close(&bench);
}

TEST(the_enter_that_commits_ime_text_does_not_confirm) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    Input enter = {.kind = INPUT_KEY_DOWN, .key = KEY_ENTER};
    driver_click(driver, "name");
    driver_send(driver, (Input){.kind = INPUT_COMPOSE, .text = "한"});
    ck_assert(driver_sees(driver, "한"));
    window_inject(driver->app.window, enter);
    driver_send(driver, (Input){.kind = INPUT_TEXT, .text = "한"});

    driver_send(driver, (Input){.kind = INPUT_COMPOSE, .text = "글"});
    window_inject(driver->app.window, (Input){.kind = INPUT_COMPOSE});
    window_inject(driver->app.window, (Input){.kind = INPUT_TEXT, .text = "글"});
    driver_send(driver, enter);
    ck_assert_str_eq(bench.name, "한글");
    ck_assert_int_eq(bench.entered, 0);

    driver_send(driver, enter);
    ck_assert_int_eq(bench.entered, 1);
    bench_close(&bench);
}

TEST(the_audit_finds_text_that_does_not_fit) {
    Bench bench;
    bench_open(&bench);
    bench.label = "Shrinks to fit in";
    driver_audit(&bench.driver);
    bench.label = "Far too long to fit in that place";
    driver_step(&bench.driver);
    Buffer faults = {0};
    ck_assert(!ui_audit(bench.driver.app.ui, &faults));
    ck_assert_contains(faults.data, "cut: \"Far too");
    buffer_free(&faults);
    bench_close(&bench);
}

TEST(random_input_breaks_no_widget) {
    Bench bench;
    bench_open(&bench);
    driver_click_randomly(&bench.driver, (Clicker){.seed = 1, .actions = 1500});
    ck_assert_int_gt(bench.presses, 0);
    ck_assert_int_ne(bench.answer + bench.asking, NONE);
    bench_close(&bench);
}
