/* What fingers do to widgets, lists and the world. */
#include "ui/bench.h"

static void drag_finger(Driver *driver, Point from, Point to) {
    driver_finger(driver, INPUT_FINGER_DOWN, 0, from);
    driver_finger(driver, INPUT_FINGER_MOVE, 0, to);
    driver_finger(driver, INPUT_FINGER_UP, 0, to);
}

static Point open_world(Bench *bench) {
    bench_open(bench);
    bench->has_world = true;
    Rect world = driver_rect(&bench->driver, "world");
    return (Point){rect_right(world) - 200, rect_bottom(world) - 200};
}

TEST(a_tap_presses_a_button_and_a_hold_only_shows_its_tooltip) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    Point button = rect_centre(driver_rect(driver, "undo"));
    driver_tap_at(driver, button);
    driver_wait(driver, 1);
    ck_assert_int_eq(bench.undos, 1);
    ck_assert(!driver_sees(driver, "Ctrl+Z"));

    driver_finger(driver, INPUT_FINGER_DOWN, 0, button);
    driver_wait(driver, 1);
    ck_assert(driver_sees(driver, "Ctrl+Z"));
    driver_finger(driver, INPUT_FINGER_UP, 0, button);
    ck_assert_int_eq(bench.undos, 1);
    ck_assert(!driver_sees(driver, "Ctrl+Z"));
    bench_close(&bench);
}

TEST(a_swipe_scrolls_a_list_and_chooses_nothing) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    int chosen = bench.row;
    Rect before = driver_rect(driver, "list.3");
    Point from = rect_centre(before);
    drag_finger(driver, from, (Point){from.x + 5, from.y - 50});
    ck_assert_int_eq(driver_rect(driver, "list.3").y, before.y - 50);
    ck_assert_int_eq(bench.row, chosen);
    bench_close(&bench);
}

TEST(a_finger_drags_the_world_but_a_trembling_one_clicks_it) {
    Bench bench;
    Point at = open_world(&bench);
    drag_finger(&bench.driver, at, (Point){at.x + 40, at.y - 30});
    ck_assert_int_eq(bench.world_drag.x, 40);
    ck_assert_int_eq(bench.world_drag.y, -30);
    ck_assert_int_eq(bench.world_clicks, 0);
    drag_finger(&bench.driver, at, (Point){at.x + 8, at.y});
    ck_assert_int_eq(bench.world_clicks, 1);
    bench_close(&bench);
}

TEST(two_fingers_pinch_and_drag_and_click_nothing) {
    Bench bench;
    Point at = open_world(&bench);
    Driver *driver = &bench.driver;
    driver_finger(driver, INPUT_FINGER_DOWN, 4, at);
    driver_finger(driver, INPUT_FINGER_DOWN, 9, (Point){at.x + 100, at.y});
    driver_finger(driver, INPUT_FINGER_MOVE, 9, (Point){at.x + 150, at.y});
    ck_assert_int_eq(bench.world_wheel, 2);
    ck_assert_int_eq(bench.world_drag.x, 25);
    driver_finger(driver, INPUT_FINGER_MOVE, 9, (Point){at.x + 80, at.y});
    ck_assert_int_eq(bench.world_wheel, -1);
    driver_finger(driver, INPUT_FINGER_UP, 9, (Point){at.x + 80, at.y});
    driver_finger(driver, INPUT_FINGER_UP, 4, at);
    ck_assert_int_eq(bench.world_clicks, 0);
    bench_close(&bench);
}

TEST(a_tap_with_two_fingers_steps_back) {
    Bench bench;
    bench_open(&bench);
    Driver *driver = &bench.driver;
    Point at = rect_centre(driver_rect(driver, "undo"));
    driver_finger(driver, INPUT_FINGER_DOWN, 0, at);
    driver_finger(driver, INPUT_FINGER_DOWN, 1, (Point){at.x + 60, at.y});
    driver_finger(driver, INPUT_FINGER_UP, 0, at);
    driver_finger(driver, INPUT_FINGER_UP, 1, (Point){at.x + 60, at.y});
    ck_assert_int_eq(bench.backs, 1);
    ck_assert_int_eq(bench.undos, 0);
    bench_close(&bench);
}
