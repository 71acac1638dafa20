#include "platform/input.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

/* ui_key_name translates the marked ones. */
static const char *const names[KEY_COUNT] = {
    [KEY_BACKSPACE] = N_("Backspace"),
    [KEY_TAB] = "Tab",
    [KEY_ENTER] = "Enter",
    [KEY_ESCAPE] = "Esc",
    [KEY_SPACE] = N_("Space"),
    [KEY_DELETE] = "Del",
    [KEY_LEFT] = N_("Left"),
    [KEY_RIGHT] = N_("Right"),
    [KEY_UP] = N_("Up"),
    [KEY_DOWN] = N_("Down"),
    [KEY_HOME] = N_("Home"),
    [KEY_END] = N_("End"),
    [KEY_PAGE_UP] = N_("PgUp"),
    [KEY_PAGE_DOWN] = N_("PgDn"),
    [PAD_A] = N_("Pad A"),
    [PAD_B] = N_("Pad B"),
    [PAD_X] = N_("Pad X"),
    [PAD_Y] = N_("Pad Y"),
    [PAD_BACK] = N_("Pad Back"),
    [PAD_START] = N_("Pad Start"),
    [PAD_LEFT_STICK] = N_("Pad LS"),
    [PAD_RIGHT_STICK] = N_("Pad RS"),
    [PAD_LEFT_SHOULDER] = N_("Pad LB"),
    [PAD_RIGHT_SHOULDER] = N_("Pad RB"),
    [PAD_LEFT_TRIGGER] = N_("Pad LT"),
    [PAD_RIGHT_TRIGGER] = N_("Pad RT"),
    [PAD_LEFT] = N_("Pad Left"),
    [PAD_RIGHT] = N_("Pad Right"),
    [PAD_UP] = N_("Pad Up"),
    [PAD_DOWN] = N_("Pad Down"),
};

KeyName key_name(Key key) {
    KeyName bare = {""};
    Key plain = key & ~WITH_ANY;
    if (plain >= KEY_F1 && plain <= KEY_F12) {
        text_format(bare.text, sizeof bare.text, "F%d", plain - KEY_F1 + 1);
    } else if (plain > 0 && plain < KEY_COUNT && names[plain]) {
        text_copy(bare.text, sizeof bare.text, names[plain]);
    } else if (plain > ' ' && plain < KEY_DELETE && !isupper(plain)) {
        bare.text[0] = (char)toupper(plain);
    } else {
        return bare;
    }
    KeyName name;
    text_format(name.text, sizeof name.text, "%s%s%s%s", key & WITH_CTRL ? "Ctrl+" : "",
                key & WITH_ALT ? "Alt+" : "", key & WITH_SHIFT ? "Shift+" : "", bare.text);
    return name;
}

Key key_from_name(const char *name) {
    const char *plus = *name ? strrchr(name + 1, '+') : NULL;
    const char *bare = !plus ? name : plus + (plus[1] != '\0');
    for (Key plain = 1; *name && plain < KEY_COUNT; plain++) {
        if (!text_equal_any_case(key_name(plain).text, bare)) {
            continue;
        }
        for (Key key = plain; key <= (plain | WITH_ANY); key += WITH_SHIFT) {
            if (text_equal_any_case(key_name(key).text, name)) {
                return key;
            }
        }
    }
    return 0;
}
