/* The actions that a key or a gamepad button can stand for. The player may rebind any of them. */
#pragma once

#include "content/user/settings.h"
#include "platform/input.h"

/* Each one's id in the settings, its label, and its default key and button. SHORTCUT_SKIP skips an
 * animation, a dialogue or the enemy's turn. SHORTCUT_PANELS moves the focus between the world and
 * the widgets. */
#define SHORTCUTS(X)                                                                               \
    X(SHORTCUT_NONE, "", "", 0, 0)                                                                 \
    X(SHORTCUT_NEXT_SQUAD, "next_squad", N_("Next squad"), KEY_TAB, PAD_RIGHT_SHOULDER)            \
    X(SHORTCUT_PREVIOUS_SQUAD, "previous_squad", N_("Previous squad"), WITH_SHIFT | KEY_TAB, 0)    \
    X(SHORTCUT_END_TURN, "end_turn", N_("End turn"), 'e', PAD_Y)                                   \
    X(SHORTCUT_UNDO, "undo", N_("Undo"), WITH_CTRL | 'z', PAD_LEFT_SHOULDER)                       \
    X(SHORTCUT_REDO, "redo", N_("Redo"), WITH_CTRL | 'y', 0)                                       \
    X(SHORTCUT_DANGER_ZONE, "danger_zone", N_("Danger zone"), 'd', PAD_LEFT_STICK)                 \
    X(SHORTCUT_ADVISE, "advise", N_("Advise"), 'a', 0)                                             \
    X(SHORTCUT_SWITCH_FIRST, "switch_first", N_("First reserve"), 'q', PAD_LEFT_TRIGGER)           \
    X(SHORTCUT_SWITCH_SECOND, "switch_second", N_("Second reserve"), 'w', PAD_RIGHT_TRIGGER)       \
    X(SHORTCUT_GUARD, "guard", N_("Guard"), 'g', 0)                                                \
    X(SHORTCUT_WAIT, "wait", N_("Wait"), 'x', 0)                                                   \
    X(SHORTCUT_SKIP, "skip", N_("Skip"), KEY_SPACE, PAD_BACK)                                      \
    X(SHORTCUT_LOG, "log", N_("Log"), 'l', 0)                                                      \
    X(SHORTCUT_MINIMAP, "minimap", N_("Minimap"), 'm', 0)                                          \
    X(SHORTCUT_ZOOM_IN, "zoom_in", N_("Zoom in"), '=', 0)                                          \
    X(SHORTCUT_ZOOM_OUT, "zoom_out", N_("Zoom out"), '-', 0)                                       \
    X(SHORTCUT_MENU, "menu", N_("Menu"), KEY_F10, PAD_START)                                       \
    X(SHORTCUT_SAVE, "save", N_("Save"), WITH_CTRL | 's', 0)                                       \
    X(SHORTCUT_REFERENCE, "reference", N_("Reference"), KEY_F1, PAD_RIGHT_STICK)                   \
    X(SHORTCUT_PANELS, "panels", N_("Board or buttons"), KEY_F6, PAD_X)                            \
    X(SHORTCUT_FULL_SCREEN, "full_screen", N_("Full screen"), KEY_F11, 0)                          \
    X(SHORTCUT_SCREENSHOT, "screenshot", N_("Screenshot"), KEY_F12, 0)
#define SHORTCUT_VALUE(value, ...) value,
typedef enum Shortcut { SHORTCUTS(SHORTCUT_VALUE) SHORTCUT_COUNT } Shortcut;

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

/* In English. */
const char *shortcut_label(Shortcut shortcut);
/* 0 if it has none on that device. */
Key shortcut_key(const Settings *settings, Shortcut shortcut, Device device);
/* SHORTCUT_NONE if the key is free. */
Shortcut shortcut_of_key(const Settings *settings, Key key);
/* False for a key that the interface reserves. If another shortcut has the key, the two swap. */
bool shortcut_bind(Settings *settings, Shortcut shortcut, Key key);
