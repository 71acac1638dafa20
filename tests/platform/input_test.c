#include "support/test.h"

#include "platform/system.h"
#include "platform/window.h"

TEST(every_key_is_read_back_from_its_name) {
    for (Key plain = 1; plain < KEY_COUNT; plain++) {
        Key key = plain | (plain % 8) * WITH_SHIFT;
        ck_assert_int_eq(key_from_name(key_name(key).text), key_name(key).text[0] ? key : 0);
    }
    ck_assert_int_eq(key_from_name("ctrl+z"), WITH_CTRL | 'z');
    ck_assert_int_eq(key_from_name("Ctrl+"), 0);
}

TEST(every_key_and_pad_button_passes_through_sdl) {
    Error error;
    Window *window = window_open((WindowOptions){"test", .width = 1024, .height = 600}, &error);
    ck_assert_ok(window, error);
    Input input;
    while (window_poll(window, &input)) {
    }
    for (Key key = KEY_DELETE - 30; key < KEY_COUNT; key++) {
        window_inject(window, (Input){.kind = INPUT_KEY_DOWN, .key = key});
        ck_assert(window_poll(window, &input));
        ck_assert_int_eq(input.key, key);
    }
    window_inject(window, (Input){.kind = INPUT_TEXT, .text = "typing is off"});
    window_inject(window, (Input){.kind = INPUT_MOVE, .at = {1, 2}});
    window_inject(window, (Input){.kind = INPUT_MOVE, .at = {3, 4}});
    ck_assert(window_poll(window, &input));
    ck_assert_int_eq(input.at.x, 3);
    ck_assert(!window_poll(window, &input));
    window_close(window);
}
