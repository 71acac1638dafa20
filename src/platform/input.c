#include "platform/input.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

static const char *const names[KEY_COUNT] = {
    [KEY_BACKSPACE] = "Backspace",
    [KEY_TAB] = "Tab",
    [KEY_ENTER] = "Enter",
    [KEY_ESCAPE] = "Esc",
    [KEY_SPACE] = "Space",
    [KEY_DELETE] = "Del",
    [KEY_LEFT] = "Left",
    [KEY_RIGHT] = "Right",
    [KEY_UP] = "Up",
    [KEY_DOWN] = "Down",
    [KEY_HOME] = "Home",
    [KEY_END] = "End",
    [KEY_PAGE_UP] = "PgUp",
    [KEY_PAGE_DOWN] = "PgDn",
    [PAD_A] = "Pad A",
    [PAD_B] = "Pad B",
    [PAD_X] = "Pad X",
    [PAD_Y] = "Pad Y",
    [PAD_BACK] = "Pad Back",
    [PAD_START] = "Pad Start",
    [PAD_LEFT_STICK] = "Pad LS",
    [PAD_RIGHT_STICK] = "Pad RS",
    [PAD_LEFT_SHOULDER] = "Pad LB",
    [PAD_RIGHT_SHOULDER] = "Pad RB",
    [PAD_LEFT_TRIGGER] = "Pad LT",
    [PAD_RIGHT_TRIGGER] = "Pad RT",
    [PAD_LEFT] = "Pad Left",
    [PAD_RIGHT] = "Pad Right",
    [PAD_UP] = "Pad Up",
    [PAD_DOWN] = "Pad Down",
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
