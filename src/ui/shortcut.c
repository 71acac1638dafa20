#include "ui/shortcut.h"

typedef struct ShortcutInfo {
    const char *id;
    const char *label;
    Key keys[DEVICE_COUNT];
} ShortcutInfo;

#define SHORTCUT_ROW(value, id, label, key, button) [value] = {id, label, {key, button}},
static const ShortcutInfo shortcuts[] = {SHORTCUTS(SHORTCUT_ROW)};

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

static bool is_bound(const Settings *settings, Key key) {
    for (int i = 0; i < settings->binding_count; i++) {
        if (key_from_name(settings->bindings[i].key) == key) {
            return true;
        }
    }
    return false;
}

Key shortcut_key(const Settings *settings, Shortcut shortcut, Device device) {
    const char *name = settings->binding_count > 0
                           ? settings_binding(settings, binding_name(shortcut, device).text)
                           : NULL;
    if (name && !*name) {
        return 0;
    }
    Key key = name ? key_from_name(name) : 0;
    if (key && !is_reserved(key)) {
        return key;
    }
    /* Settings that are older than a shortcut may have given its default key to another. */
    Key usual = shortcuts[shortcut].keys[device];
    return is_bound(settings, usual) ? 0 : usual;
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
