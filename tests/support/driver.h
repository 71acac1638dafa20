/* Runs the real App with no display and a stepped clock, and works it through real input events.
 *
 *     Driver driver;
 *     driver_open(&driver);
 *     title_screen_open(&driver.app);
 *     driver_click(&driver, "title.settings");
 *     ck_assert_screen(&driver, "settings");
 *     driver_close(&driver);
 *
 * Every action first brings the screen up to date, and runs a frame or two after; none waits for
 * animations but driver_settle. Positions are in pixels, which at the default size are units. */
#pragma once

#include "app/app.h"
#include "support/test.h"
#include "support/ui_probe.h"

typedef struct Driver {
    App app;
    double now;
    bool running; /* false once the last screen is gone */
    int audits;
} Driver;

#define ck_assert_screen(driver, name) ck_assert_str_eq(driver_screen(driver), (name))

/* 1280 by 720, in English, with seed 1. */
void driver_open(Driver *driver);
void driver_open_with(Driver *driver, AppOptions options);
/* Lays out and takes input as ever, but makes no pictures, which is most of a test's time. */
void driver_skip_painting(Driver *driver);
void driver_close(Driver *driver);

/* One frame, a sixtieth of a second on. */
void driver_step(Driver *driver);
void driver_wait(Driver *driver, double seconds);
/* Runs until nothing calls ui_animate; fails after ten minutes of the game's time. */
void driver_settle(Driver *driver);

const char *driver_screen(Driver *driver);
/* Whether the widget is there, and not under a dialog. */
bool driver_has(Driver *driver, const char *id);
bool driver_is_enabled(Driver *driver, const char *id);
/* Fails if it is not there. */
Rect driver_rect(Driver *driver, const char *id);
/* Whether any text on the screen holds `part`. */
bool driver_sees(Driver *driver, const char *part);

/* By id: these scroll the widget into view, and fail, listing the ids, if it is not there or is
 * covered. */
void driver_hover(Driver *driver, const char *id);
void driver_click(Driver *driver, const char *id);
void driver_drag(Driver *driver, const char *from_id, const char *to_id);

void driver_move(Driver *driver, Point at);
void driver_press(Driver *driver, Point at, MouseButton button);
void driver_release(Driver *driver, Point at, MouseButton button);
void driver_click_at(Driver *driver, Point at, MouseButton button);
void driver_double_click_at(Driver *driver, Point at);
void driver_drag_at(Driver *driver, Point from, Point to, MouseButton button);
void driver_wheel(Driver *driver, Point at, int notches);
/* `kind` is INPUT_FINGER_DOWN, _MOVE or _UP. */
void driver_finger(Driver *driver, InputKind kind, int finger, Point at);
void driver_tap_at(Driver *driver, Point at);
/* Down and up; gamepad buttons too. */
void driver_key(Driver *driver, Key key);
/* Moves the focus to a widget with these four keys alone (left, right, up, down from `left`, which
 * is KEY_LEFT or PAD_LEFT); fails if they cannot reach it. */
void driver_focus_by_arrows(Driver *driver, const char *id, Key left);
/* Into the text field that has the focus. */
void driver_type(Driver *driver, const char *text);
void driver_drop_file(Driver *driver, const char *path);
/* Any other input. */
void driver_send(Driver *driver, Input input);

void driver_resize(Driver *driver, int width, int height);
void driver_set_language(Driver *driver, const char *language);
/* A new image of the screen. */
Image driver_capture(Driver *driver);
/* Saves $TERCET_SHOTS/NAME.png if that variable is set, for looking at. */
void driver_shot(Driver *driver, const char *name);

/* Shows the present screen at the smallest and at larger sizes, in each language, and fails on
 * text that is cut, off the screen or over other text, and on an id used twice. With
 * $TERCET_SHOTS set it saves the smallest and 1920 by 1080. */
void driver_audit(Driver *driver);
/* The same at the present size and language alone, which is much quicker. */
void driver_audit_once(Driver *driver);
/* Fails if the arrows cannot take the focus from where it is to each widget on the screen. */
void driver_check_arrows(Driver *driver);

typedef struct Clicker {
    uint64_t seed;
    int actions;
    const char *const *avoid; /* beginnings of ids never to press; ends with null; may be null */
} Clicker;

/* Random clicks, drags, keys and typing, mostly on widgets. Stops early if the App ends. */
void driver_click_randomly(Driver *driver, Clicker clicker);
