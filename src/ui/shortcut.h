/* The actions that a key or a gamepad button can stand for. The player may rebind any of them. */
#pragma once

#include "content/user/settings.h"
#include "platform/input.h"

typedef enum Shortcut {
    SHORTCUT_NONE,
    SHORTCUT_NEXT_SQUAD,
    SHORTCUT_PREVIOUS_SQUAD,
    SHORTCUT_END_TURN,
    SHORTCUT_UNDO,
    SHORTCUT_REDO,
    SHORTCUT_DANGER_ZONE,
    SHORTCUT_SWITCH_FIRST, /* to the first reserve */
    SHORTCUT_SWITCH_SECOND,
    SHORTCUT_GUARD,
    SHORTCUT_WAIT,
    SHORTCUT_SKIP, /* an animation, a dialogue or the enemy's turn */
    SHORTCUT_LOG,
    SHORTCUT_MINIMAP,
    SHORTCUT_ZOOM_IN,
    SHORTCUT_ZOOM_OUT,
    SHORTCUT_MENU,
    SHORTCUT_SAVE,
    SHORTCUT_REFERENCE,
    SHORTCUT_PANELS, /* moves the focus between the world and the widgets */
    SHORTCUT_FULL_SCREEN,
    SHORTCUT_SCREENSHOT,
    SHORTCUT_COUNT,
} Shortcut;

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

/* In English. */
const char *shortcut_label(Shortcut shortcut);
/* 0 if it has none on that device. */
Key shortcut_key(const Settings *settings, Shortcut shortcut, Device device);
/* SHORTCUT_NONE if the key is free. */
Shortcut shortcut_of_key(const Settings *settings, Key key);
/* False for a key that the interface reserves. If another shortcut has the key, the two swap. */
bool shortcut_bind(Settings *settings, Shortcut shortcut, Key key);
