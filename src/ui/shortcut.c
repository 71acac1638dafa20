#include "ui/shortcut.h"

typedef struct ShortcutInfo {
    const char *id;
    const char *label;
    Key keys[DEVICE_COUNT];
} ShortcutInfo;

static const ShortcutInfo shortcuts[SHORTCUT_COUNT] = {
    [SHORTCUT_NONE] = {"", "", {0, 0}},
    [SHORTCUT_NEXT_SQUAD] = {"next_squad", N_("Next squad"), {KEY_TAB, PAD_RIGHT_SHOULDER}},
    [SHORTCUT_PREVIOUS_SQUAD] = {"previous_squad", N_("Previous squad"), {WITH_SHIFT | KEY_TAB, 0}},
    [SHORTCUT_END_TURN] = {"end_turn", N_("End turn"), {'e', PAD_Y}},
    [SHORTCUT_UNDO] = {"undo", N_("Undo"), {WITH_CTRL | 'z', PAD_LEFT_SHOULDER}},
    [SHORTCUT_REDO] = {"redo", N_("Redo"), {WITH_CTRL | 'y', 0}},
    [SHORTCUT_DANGER_ZONE] = {"danger_zone", N_("Danger zone"), {'d', PAD_LEFT_STICK}},
    [SHORTCUT_SWITCH_FIRST] = {"switch_first", N_("First reserve"), {'q', PAD_LEFT_TRIGGER}},
    [SHORTCUT_SWITCH_SECOND] = {"switch_second", N_("Second reserve"), {'w', PAD_RIGHT_TRIGGER}},
    [SHORTCUT_GUARD] = {"guard", N_("Guard"), {'g', 0}},
    [SHORTCUT_WAIT] = {"wait", N_("Wait"), {'x', 0}},
    [SHORTCUT_SKIP] = {"skip", N_("Skip"), {KEY_SPACE, PAD_BACK}},
    [SHORTCUT_LOG] = {"log", N_("Log"), {'l', 0}},
    [SHORTCUT_MINIMAP] = {"minimap", N_("Minimap"), {'m', 0}},
    [SHORTCUT_ZOOM_IN] = {"zoom_in", N_("Zoom in"), {'=', 0}},
    [SHORTCUT_ZOOM_OUT] = {"zoom_out", N_("Zoom out"), {'-', 0}},
    [SHORTCUT_MENU] = {"menu", N_("Menu"), {KEY_F10, PAD_START}},
    [SHORTCUT_SAVE] = {"save", N_("Save"), {WITH_CTRL | 's', 0}},
    [SHORTCUT_REFERENCE] = {"reference", N_("Reference"), {KEY_F1, PAD_RIGHT_STICK}},
    [SHORTCUT_PANELS] = {"panels", N_("Board or buttons"), {KEY_F6, PAD_X}},
    [SHORTCUT_FULL_SCREEN] = {"full_screen", N_("Full screen"), {KEY_F11, 0}},
    [SHORTCUT_SCREENSHOT] = {"screenshot", N_("Screenshot"), {KEY_F12, 0}},
};

typedef struct BindingName {
    char text[SETTINGS_NAME_MAX];
} BindingName;

static BindingName binding_name(Shortcut shortcut, Device device) {
    BindingName name;
    text_format(name.text, sizeof name.text, "%s%s", device == DEVICE_PAD ? "pad_" : "",
                shortcuts[shortcut].id);
    return name;
}

static bool is_reserved(Key key) {
    return !key_name(key).text[0] || key == KEY_ENTER || key == KEY_ESCAPE || key == PAD_A ||
           key == PAD_B || (key >= KEY_LEFT && key <= KEY_DOWN) ||
           (key >= PAD_LEFT && key <= PAD_DOWN);
}

const char *shortcut_label(Shortcut shortcut) {
    return shortcuts[shortcut].label;
}

Key shortcut_key(const Settings *settings, Shortcut shortcut, Device device) {
    const char *name = settings->binding_count > 0
                           ? settings_binding(settings, binding_name(shortcut, device).text)
                           : NULL;
    if (name && !*name) {
        return 0;
    }
    Key key = name ? key_from_name(name) : 0;
    return key && !is_reserved(key) ? key : shortcuts[shortcut].keys[device];
}

static Device device_of(Key key) {
    return key_is_on_pad(key) ? DEVICE_PAD : DEVICE_KEYBOARD;
}

Shortcut shortcut_of_key(const Settings *settings, Key key) {
    for (Shortcut shortcut = SHORTCUT_NONE + 1; shortcut < SHORTCUT_COUNT; shortcut++) {
        if (shortcut_key(settings, shortcut, device_of(key)) == key) {
            return shortcut;
        }
    }
    return SHORTCUT_NONE;
}

bool shortcut_bind(Settings *settings, Shortcut shortcut, Key key) {
    if (is_reserved(key)) {
        return false;
    }
    Device device = device_of(key);
    KeyName given_up = key_name(shortcut_key(settings, shortcut, device));
    for (Shortcut other = SHORTCUT_NONE + 1; other < SHORTCUT_COUNT; other++) {
        if (shortcut_key(settings, other, device) == key) {
            settings_bind(settings, binding_name(other, device).text, given_up.text);
        }
    }
    settings_bind(settings, binding_name(shortcut, device).text, key_name(key).text);
    return true;
}
