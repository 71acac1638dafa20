/* The checks that apply to any screen: the layout audit and the random clicker. */
#include "support/driver.h"

#include "base/hash.h"
#include "ui/host.h"

void driver_audit_once(Driver *driver) {
    const char *screen = driver_screen(driver);
    Rect size = canvas_bounds(window_canvas(driver->app.window));
    Buffer faults = {0};
    ck_assert_msg(ui_audit(driver->app.ui, &faults), "\"%s\" at %dx%d in %s:\n%.1500s", screen,
                  size.width, size.height, app_language(&driver->app), buffer_text(&faults));
}

static void audit_at(Driver *driver, Point size, const char *language) {
    bool pictured = getenv("TERCET_SHOTS") && size.x != UI_WIDTH_MIN && size.x < 2 * UI_WIDTH_MIN;
    canvas_skip_painting(window_canvas(driver->app.window), !pictured);
    driver_resize(driver, size.x, size.y);
    driver_set_language(driver, language);
    if (pictured) {
        char name[128];
        text_format(name, sizeof name, "%s-%02d-%s-%d", app_screen_name(&driver->app),
                    driver->audits, language, size.x);
        driver_shot(driver, name);
    }
    driver_audit_once(driver);
}

void driver_audit(Driver *driver) {
    static const Point sizes[] = {{1024, 600}, {1280, 720}, {1920, 1080}, {3840, 2160}};
    Rect before = canvas_bounds(window_canvas(driver->app.window));
    const char *language = app_language(&driver->app);
    bool skipped = canvas_skip_painting(window_canvas(driver->app.window), true);
    driver->audits++;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        audit_at(driver, sizes[i], "en");
        audit_at(driver, sizes[i], "ko");
    }
    driver_resize(driver, before.width, before.height);
    canvas_skip_painting(window_canvas(driver->app.window), skipped);
    driver_set_language(driver, language);
}

void driver_check_arrows(Driver *driver) {
    const char *screen = driver_screen(driver);
    const Ui *ui = driver->app.ui;
    const WidgetList *widgets = ui_widgets(ui);
    for (const Widget *widget = widgets->items; widget < widgets->items + widgets->count;
         widget++) {
        if (ui_is_live(ui, widget) && widget->kind != WIDGET_WORLD &&
            !(widget->flags & TOUCH_NO_FOCUS) && widget->id != ui_focused(ui)) {
            Point arrow = ui_arrow_toward(ui, widget);
            ck_assert_msg(arrow.x || arrow.y, "on \"%s\" the arrows do not reach \"%s\"", screen,
                          widget->name);
        }
    }
}

typedef struct Monkey {
    Driver *driver;
    Clicker clicker;
    Random random;
} Monkey;

static int roll(Monkey *monkey, int bound) {
    return random_below(&monkey->random, bound);
}

static bool is_avoided(const Monkey *monkey, const Widget *widget) {
    for (const char *const *start = monkey->clicker.avoid; widget && start && *start; start++) {
        if (strncmp(widget->name, *start, strlen(*start)) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_focus_avoided(const Monkey *monkey) {
    const Ui *ui = monkey->driver->app.ui;
    const WidgetList *widgets = ui_widgets(ui);
    for (int i = 0; i < widgets->count; i++) {
        if (widgets->items[i].id == ui_focused(ui) && is_avoided(monkey, &widgets->items[i])) {
            return true;
        }
    }
    return false;
}

static Point random_point(Monkey *monkey) {
    const Ui *ui = monkey->driver->app.ui;
    const WidgetList *widgets = ui_widgets(ui);
    Rect area = canvas_bounds(window_canvas(monkey->driver->app.window));
    bool anywhere = roll(monkey, 4) == 0;
    for (int i = 0, seen = 0; !anywhere && i < widgets->count; i++) {
        const Widget *widget = &widgets->items[i];
        if (ui_is_live(ui, widget) && !rect_is_empty(widget->visible) &&
            roll(monkey, ++seen) == 0) {
            area = widget->visible;
        }
    }
    return (Point){area.x + roll(monkey, area.width), area.y + roll(monkey, area.height)};
}

static void press_random_key(Monkey *monkey) {
    static const Key keys[] = {
        KEY_LEFT,   KEY_RIGHT,     KEY_UP,     KEY_DOWN, KEY_ENTER,     KEY_SPACE, KEY_TAB,
        KEY_ESCAPE, KEY_BACKSPACE, KEY_DELETE, KEY_HOME, KEY_PAGE_DOWN, KEY_F1,    KEY_F6,
    };
    int kind = roll(monkey, 8);
    Key key = keys[roll(monkey, COUNT_OF(keys))];
    if (kind < 2) {
        key = PAD_A + roll(monkey, KEY_COUNT - PAD_A);
    } else if (kind < 4) {
        key = ('a' + roll(monkey, 26)) | (roll(monkey, 3) == 0 ? WITH_CTRL : 0);
    }
    if (!is_focus_avoided(monkey) || (key != KEY_ENTER && key != KEY_SPACE && key != PAD_A)) {
        driver_key(monkey->driver, key);
    }
}

static void act_at_random(Monkey *monkey) {
    static const char *const words[] = {"a", "7", "한글 ", "%s <b>\"", "{name}", "-1"};
    Driver *driver = monkey->driver;
    Point at = random_point(monkey);
    int kind = roll(monkey, 100);
    if (is_avoided(monkey, ui_widget_at(driver->app.ui, at)) || kind < 5) {
        driver_move(driver, at);
    } else if (kind < 58) {
        driver_click_at(driver, at, MOUSE_LEFT);
    } else if (kind < 61) {
        driver_click_at(driver, at, MOUSE_RIGHT);
    } else if (kind < 68) {
        MouseButton button = roll(monkey, 3) ? MOUSE_LEFT : MOUSE_MIDDLE + roll(monkey, 2);
        driver_drag_at(driver, at, random_point(monkey), button);
    } else if (kind < 72) {
        driver_wheel(driver, at, roll(monkey, 5) - 2);
    } else if (kind < 91) {
        press_random_key(monkey);
    } else if (kind < 95) {
        driver_type(driver, words[roll(monkey, COUNT_OF(words))]);
    } else {
        driver_wait(driver, 0.4);
    }
}

void driver_click_randomly(Driver *driver, Clicker clicker) {
    Monkey monkey = {driver, clicker, {clicker.seed}};
    driver_step(driver);
    for (int i = 0; i < clicker.actions && driver->running; i++) {
        act_at_random(&monkey);
    }
}
