#include "support/driver.h"

#include "base/utf8.h"
#include "platform/picture.h"
#include "screens/router.h"
#include "ui/host.h"

enum { FRAMES_A_SECOND = 60, SETTLE_SECONDS_MAX = 600, DRAG_STEPS = 4, PROBES = 8 };

/* Asks only when it fails: Check logs every assertion that passes, which is slow in a loop. */
#define require(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))

void driver_open(Driver *driver) {
    driver_open_with(driver, (AppOptions){.has_seed = true, .seed = 1});
}

void driver_open_with(Driver *driver, AppOptions options) {
    options.open_screen = router_open_screen;
    *driver = (Driver){.now = 1000, .running = true};
    if (!options.width) {
        options.width = UI_WIDTH_MIN;
        options.height = UI_HEIGHT_MIN;
    }
    Error error;
    ck_assert_ok(app_open(&driver->app, &options, &error), error);
}

void driver_skip_painting(Driver *driver) {
    canvas_skip_painting(window_canvas(driver->app.window), true);
}

void driver_close(Driver *driver) {
    app_close(&driver->app);
}

static void advance(Driver *driver, double seconds) {
    driver->now += seconds;
    driver->running = app_step(&driver->app, driver->now);
}

void driver_step(Driver *driver) {
    advance(driver, 1.0 / FRAMES_A_SECOND);
}

void driver_wait(Driver *driver, double seconds) {
    for (int frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
        driver_step(driver);
    }
}

void driver_settle(Driver *driver) {
    double limit = driver->now + SETTLE_SECONDS_MAX;
    driver_step(driver);
    while (driver->running && ui_requests(driver->app.ui).animating) {
        require(driver->now < limit, "\"%s\" never comes to rest", app_screen_name(&driver->app));
        advance(driver, 0.05);
    }
}

const char *driver_screen(Driver *driver) {
    advance(driver, 0);
    return app_screen_name(&driver->app);
}

static const Widget *find(Driver *driver, const char *id) {
    advance(driver, 0);
    return ui_find(driver->app.ui, id);
}

static const Widget *find_or_fail(Driver *driver, const char *id) {
    const Widget *widget = find(driver, id);
    if (!widget) {
        const WidgetList *widgets = ui_widgets(driver->app.ui);
        Buffer ids = {0};
        for (int i = 0; i < widgets->count; i++) {
            if (ui_is_live(driver->app.ui, &widgets->items[i])) {
                buffer_format(&ids, " %s", widgets->items[i].name);
            }
        }
        ck_abort_msg("no \"%s\" on \"%s\", which has:%.1800s", id, app_screen_name(&driver->app),
                     buffer_text(&ids));
    }
    return widget;
}

bool driver_has(Driver *driver, const char *id) {
    return find(driver, id);
}

bool driver_is_enabled(Driver *driver, const char *id) {
    return !(find_or_fail(driver, id)->flags & TOUCH_DISABLED);
}

Rect driver_rect(Driver *driver, const char *id) {
    return find_or_fail(driver, id)->rect;
}

bool driver_sees(Driver *driver, const char *part) {
    advance(driver, 0);
    return ui_shows_text(driver->app.ui, part);
}

/* Its centre, or else any point of it that nothing covers. */
static Point point_on(Driver *driver, const char *id) {
    const Widget *widget = find_or_fail(driver, id);
    if (widget->scroll) {
        ui_reveal(driver->app.ui, widget);
        widget = find_or_fail(driver, id);
    }
    Point at = rect_centre(widget->visible);
    for (int probe = 0; ui_widget_at(driver->app.ui, at) != widget; probe++) {
        require(probe < PROBES * PROBES, "\"%s\" is covered or off the screen", id);
        Rect row = rect_row(widget->visible, probe / PROBES, PROBES, 0);
        at = rect_centre(rect_column(row, probe % PROBES, PROBES, 0));
    }
    return at;
}

void driver_send(Driver *driver, Input input) {
    window_inject(driver->app.window, input);
    driver_step(driver);
}

void driver_drop_file(Driver *driver, const char *path) {
    driver_send(driver, (Input){.kind = INPUT_DROP, .path = path});
}

void driver_move(Driver *driver, Point at) {
    driver_send(driver, (Input){.kind = INPUT_MOVE, .at = at});
}

void driver_press(Driver *driver, Point at, MouseButton button) {
    driver_send(driver, (Input){.kind = INPUT_PRESS, .at = at, .button = button, .clicks = 1});
}

void driver_release(Driver *driver, Point at, MouseButton button) {
    driver_send(driver, (Input){.kind = INPUT_RELEASE, .at = at, .button = button, .clicks = 1});
}

void driver_click_at(Driver *driver, Point at, MouseButton button) {
    driver_move(driver, at);
    driver_press(driver, at, button);
    driver_release(driver, at, button);
}

void driver_double_click_at(Driver *driver, Point at) {
    driver_click_at(driver, at, MOUSE_LEFT);
    driver_send(driver, (Input){.kind = INPUT_PRESS, .at = at, .button = MOUSE_LEFT, .clicks = 2});
    driver_release(driver, at, MOUSE_LEFT);
}

void driver_drag_at(Driver *driver, Point from, Point to, MouseButton button) {
    driver_move(driver, from);
    driver_press(driver, from, button);
    for (int step = 1; step <= DRAG_STEPS; step++) {
        driver_move(driver, (Point){from.x + (to.x - from.x) * step / DRAG_STEPS,
                                    from.y + (to.y - from.y) * step / DRAG_STEPS});
    }
    driver_release(driver, to, button);
}

void driver_wheel(Driver *driver, Point at, int notches) {
    driver_move(driver, at);
    driver_send(driver, (Input){.kind = INPUT_WHEEL, .wheel = notches});
}

void driver_hover(Driver *driver, const char *id) {
    driver_move(driver, point_on(driver, id));
}

void driver_click(Driver *driver, const char *id) {
    driver_click_at(driver, point_on(driver, id), MOUSE_LEFT);
}

void driver_drag(Driver *driver, const char *from_id, const char *to_id) {
    Point to = point_on(driver, to_id);
    driver_drag_at(driver, point_on(driver, from_id), to, MOUSE_LEFT);
}

void driver_finger(Driver *driver, InputKind kind, int finger, Point at) {
    driver_send(driver,
                (Input){.kind = kind, .at = at, .finger = finger, .moment = driver->now * 1000});
}

void driver_tap_at(Driver *driver, Point at) {
    driver_finger(driver, INPUT_FINGER_DOWN, 0, at);
    driver_finger(driver, INPUT_FINGER_UP, 0, at);
}

void driver_key(Driver *driver, Key key) {
    driver_send(driver, (Input){.kind = INPUT_KEY_DOWN, .key = key});
    driver_send(driver, (Input){.kind = INPUT_KEY_UP, .key = key & ~WITH_ANY});
}

void driver_focus_by_arrows(Driver *driver, const char *id, Key left) {
    Ui *ui = driver->app.ui;
    find_or_fail(driver, id);
    for (int presses = 0; !ui_has_focus(ui, id); presses++) {
        Point step = ui_arrow_toward(ui, find_or_fail(driver, id));
        require((step.x || step.y) && presses < 500, "the arrows do not reach \"%s\"", id);
        driver_key(driver, left + (step.x ? step.x > 0 : 2 + (step.y > 0)));
    }
}

void driver_type(Driver *driver, const char *text) {
    for (uint32_t character; (character = utf8_next(&text));) {
        Input input = {.kind = INPUT_TEXT};
        utf8_encode(character, input.text);
        driver_send(driver, input);
    }
}

void driver_resize(Driver *driver, int width, int height) {
    window_resize(driver->app.window, width, height);
    advance(driver, 0);
}

void driver_set_language(Driver *driver, const char *language) {
    text_copy(driver->app.settings.language, sizeof driver->app.settings.language, language);
    app_settings_changed(&driver->app);
    advance(driver, 0);
}

Image driver_capture(Driver *driver) {
    advance(driver, 0);
    return canvas_read(window_canvas(driver->app.window));
}

void driver_shot(Driver *driver, const char *name) {
    const char *folder = getenv("TERCET_SHOTS");
    if (!folder) {
        return;
    }
    driver_wait(driver, 0.25); /* for a new screen to fade in */
    Path path;
    text_format(path.text, sizeof path.text, "%s/%s.png", folder, name);
    Image image = driver_capture(driver);
    Error error;
    ck_assert_ok(picture_save_png(&image, path.text, &error), error);
    image_free(&image);
}
