#include "support/driver.h"

#include <math.h>

#include "base/file.h"
#include "screens/title/title_screen.h"
#include "ui/host.h"

static bool same_pixels(const Image *a, const Image *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels, b->pixels, (size_t)a->width * a->height * sizeof(Pixel)) == 0;
}

static void open_still_title(Driver *driver) {
    driver_open(driver);
    driver->app.settings.reduced_motion = true;
    title_screen_open(&driver->app);
}

TEST(the_frame_after_a_renderer_reset_equals_the_frame_before) {
    Driver driver;
    open_still_title(&driver);
    driver_click(&driver, "title.skirmish");
    driver_settle(&driver);
    Image before = driver_capture(&driver);
    window_inject_reset(driver.app.window);
    Image after = driver_capture(&driver);
    ck_assert(same_pixels(&before, &after));
    image_free(&before);
    image_free(&after);
    driver_close(&driver);
}

TEST(with_reduced_motion_an_idle_screen_asks_for_no_frame) {
    Driver driver;
    open_still_title(&driver);
    driver_wait(&driver, 0.1);
    UiRequests requests = ui_requests(driver.app.ui);
    ck_assert(!requests.animating && !requests.again && isinf(requests.wake_at));
    driver.app.settings.reduced_motion = false;
    driver_step(&driver);
    requests = ui_requests(driver.app.ui);
    ck_assert(!requests.animating && !isinf(requests.wake_at));
    driver_close(&driver);
}

TEST(a_widget_is_clicked_where_it_is_drawn_at_any_size_and_scale) {
    static const int cases[][3] = {
        {1024, 600, 100}, {1367, 769, 70}, {1100, 1400, 120}, {2560, 1080, 85}};
    Driver driver;
    open_still_title(&driver);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        driver.app.settings.interface_scale = cases[i][2];
        driver_resize(&driver, cases[i][0], cases[i][1]);
        ck_assert_int_ge(ui_screen(driver.app.ui).width, UI_WIDTH_MIN);
        ck_assert_int_ge(ui_screen(driver.app.ui).height, UI_HEIGHT_MIN);
        Rect button = driver_rect(&driver, "title.settings");
        driver_click_at(&driver, (Point){button.x - 1, button.y}, MOUSE_LEFT);
        ck_assert_screen(&driver, "title");
        driver_click_at(&driver, (Point){button.x, button.y}, MOUSE_LEFT);
        ck_assert_screen(&driver, "settings");
        driver_key(&driver, KEY_ESCAPE);
    }
    driver_close(&driver);
}

typedef struct Guarded {
    bool may_close;
    int destroyed;
} Guarded;

static void draw_nothing(App *app, void *state) {
    (void)app, (void)state;
}

static bool ask_guarded(App *app, void *state) {
    (void)app;
    return ((Guarded *)state)->may_close;
}

static void count_destroyed(void *state) {
    ((Guarded *)state)->destroyed++;
}

TEST(a_screen_can_hold_the_window_open) {
    static const ScreenType type = {.name = "guarded",
                                    .frame = draw_nothing,
                                    .closing = ask_guarded,
                                    .destroy = count_destroyed};
    Guarded guarded = {0};
    Driver driver;
    driver_open(&driver);
    app_push(&driver.app, &type, &guarded);
    title_screen_open(&driver.app);
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(driver.running);
    guarded.may_close = true;
    driver_send(&driver, (Input){.kind = INPUT_CLOSE});
    ck_assert(!driver.running);
    driver_close(&driver);
    ck_assert_int_eq(guarded.destroyed, 1);
}

TEST(damaged_settings_are_reported_and_set_aside) {
    test_write_file("user/tercet/settings.json", "{\"music_volume\": 10,,}");
    Driver driver;
    open_still_title(&driver);
    ck_assert(driver_sees(&driver, "settings.json"));
    driver_click(&driver, "title.settings");
    driver_click(&driver, "settings.auto_aim");
    driver_close(&driver);
    driver_open(&driver);
    ck_assert(driver.app.settings.auto_aim);
    driver_close(&driver);
    Path path = test_scratch_path("user/tercet/settings.json.damaged");
    Buffer text = {0};
    Error error;
    ck_assert_ok(file_read_text(path.text, 1, &text, &error), error);
    ck_assert_str_eq(text.data, "{\"music_volume\": 10,,}");
    buffer_free(&text);
}

TEST(the_game_goes_on_with_no_folder_of_its_own) {
    test_write_file("user", "a file where the folder should be");
    Driver driver;
    open_still_title(&driver);
    driver_click(&driver, "title.settings");
    driver_click(&driver, "settings.auto_aim");
    ck_assert(driver_sees(&driver, "The settings were not saved"));
    driver_close(&driver);
}

TEST(the_language_follows_the_system_unless_it_is_set) {
    setenv("LC_ALL", "ko_KR.UTF-8", 1);
    Driver driver;
    driver_open(&driver);
    ck_assert_str_eq(app_language(&driver.app), "ko");
    driver_close(&driver);
    driver_open_with(&driver, (AppOptions){.language = "en"});
    ck_assert_str_eq(app_language(&driver.app), "en");
    driver_set_language(&driver, "ko");
    ck_assert_str_eq(app_language(&driver.app), "ko");
    driver_close(&driver);
}

TEST(a_screenshot_lands_in_the_user_folder) {
    Driver driver;
    open_still_title(&driver);
    driver_key(&driver, KEY_F12);
    ck_assert(file_exists(test_scratch_path("user/tercet/screenshots/tercet-0001.png").text));
    driver_close(&driver);
}

static Rect size_after_resizing_to(int width, int height) {
    App app;
    Error error;
    ck_assert_ok(app_open(&app, &(AppOptions){0}, &error), error);
    Rect opened = canvas_bounds(window_canvas(app.window));
    window_resize(app.window, width, height);
    app_close(&app);
    return opened;
}

TEST(the_window_opens_at_the_size_it_was_left_at_if_that_fits_the_desktop) {
    Rect usual = size_after_resizing_to(1024, 640);
    ck_assert_int_ne(usual.height, 640);
    ck_assert_int_eq(size_after_resizing_to(5000, 3000).height, 640);
    ck_assert_int_eq(size_after_resizing_to(1024, 640).height, usual.height);
}
