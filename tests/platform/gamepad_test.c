/* The gamepad from SDL's device layer up. */
#include "support/test.h"

#include "platform/gamepad.h"
#include "platform/window.h"
#include "virtual_pad.h"

enum { FULL_TILT = SDL_JOYSTICK_AXIS_MAX };

static void drain(Window *window) {
    Input input;
    while (window_poll(window, &input)) {
    }
}

static Window *open_with_pad(SDL_Joystick **pad) {
    Error error;
    Window *window = window_open((WindowOptions){"test", .width = 1024, .height = 600}, &error);
    ck_assert_ok(window, error);
    *pad = virtual_pad_plug_in();
    drain(window);
    return window;
}

static void expect(Window *window, InputKind kind, Key key) {
    Input input;
    window_poll(window, &input);
    ck_assert_int_eq(input.kind, kind);
    ck_assert_int_eq(input.key, key);
}

TEST(each_button_and_trigger_of_a_pad_that_is_plugged_in_goes_down_and_up) {
    SDL_Joystick *pad;
    Window *window = open_with_pad(&pad);
    for (Key key = PAD_A; key < KEY_COUNT; key++) {
        virtual_pad_set(pad, key, true);
        expect(window, INPUT_KEY_DOWN, key);
        virtual_pad_set(pad, key, false);
        expect(window, INPUT_KEY_UP, key);
        expect(window, INPUT_NONE, 0);
    }
    window_close(window);
}

TEST(the_stick_presses_once_past_its_dead_zone_and_does_not_chatter) {
    static const struct {
        SDL_GameControllerAxis axis;
        int sign;
        Key key;
    } ways[] = {{SDL_CONTROLLER_AXIS_LEFTX, -1, PAD_LEFT},
                {SDL_CONTROLLER_AXIS_LEFTX, 1, PAD_RIGHT},
                {SDL_CONTROLLER_AXIS_LEFTY, -1, PAD_UP},
                {SDL_CONTROLLER_AXIS_LEFTY, 1, PAD_DOWN}};
    static const struct {
        int percent;
        InputKind kind;
    } tilts[] = {{30, INPUT_NONE},  {60, INPUT_KEY_DOWN}, {45, INPUT_NONE},
                 {100, INPUT_NONE}, {30, INPUT_KEY_UP},   {0, INPUT_NONE}};
    SDL_Joystick *pad;
    Window *window = open_with_pad(&pad);
    for (int way = 0; way < COUNT_OF(ways); way++) {
        for (int i = 0; i < COUNT_OF(tilts); i++) {
            int value = ways[way].sign * FULL_TILT * tilts[i].percent / 100;
            virtual_pad_tilt(pad, ways[way].axis, value);
            expect(window, tilts[i].kind, tilts[i].kind ? ways[way].key : 0);
        }
    }
    window_close(window);
}

TEST(unplugging_lets_go_of_everything_and_the_next_pad_works) {
    SDL_Joystick *pad;
    Window *window = open_with_pad(&pad);
    virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, FULL_TILT);
    expect(window, INPUT_KEY_DOWN, PAD_RIGHT);
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    virtual_pad_unplug(pad);
    expect(window, INPUT_KEY_UP, PAD_RIGHT);
    expect(window, INPUT_BLUR, 0);
    ck_assert_ptr_null(SDL_GameControllerFromInstanceID(id));
    pad = virtual_pad_plug_in();
    drain(window);
    virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, FULL_TILT);
    expect(window, INPUT_KEY_DOWN, PAD_RIGHT);
    window_close(window);
}

TEST(either_of_two_pads_plays) {
    SDL_Joystick *first;
    Window *window = open_with_pad(&first);
    SDL_Joystick *second = virtual_pad_plug_in();
    drain(window);
    virtual_pad_set(first, PAD_A, true);
    expect(window, INPUT_KEY_DOWN, PAD_A);
    virtual_pad_unplug(first);
    drain(window);
    virtual_pad_set(second, PAD_B, true);
    expect(window, INPUT_KEY_DOWN, PAD_B);
    window_close(window);
}

TEST(one_pads_stick_at_rest_does_not_let_go_of_anothers) {
    SDL_Joystick *held;
    Window *window = open_with_pad(&held);
    SDL_Joystick *idle = virtual_pad_plug_in();
    drain(window);
    virtual_pad_tilt(held, SDL_CONTROLLER_AXIS_LEFTX, FULL_TILT);
    expect(window, INPUT_KEY_DOWN, PAD_RIGHT);
    virtual_pad_tilt(idle, SDL_CONTROLLER_AXIS_LEFTX, FULL_TILT / 10);
    expect(window, INPUT_NONE, 0);
    window_close(window);
}

/* As a window with a display reads it; one without does not ask for repeats. */
static Input next_input(Gamepad *gamepad) {
    SDL_Event event;
    SDL_PumpEvents();
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1) {
        Input input = gamepad_read(gamepad, &event);
        if (input.kind != INPUT_NONE) {
            return input;
        }
    }
    return gamepad_repeat(gamepad);
}

TEST(a_stick_thrown_from_side_to_side_presses_the_other_way_and_then_repeats) {
    SDL_Joystick *pad;
    Window *window = open_with_pad(&pad);
    Gamepad gamepad = {0};
    virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, -FULL_TILT);
    ck_assert_int_eq(next_input(&gamepad).key, PAD_LEFT);
    virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, FULL_TILT);
    ck_assert_int_eq(next_input(&gamepad).kind, INPUT_KEY_UP);
    Input input = next_input(&gamepad);
    ck_assert(input.kind == INPUT_KEY_DOWN && input.key == PAD_RIGHT && !input.repeat);
    gamepad.repeat_at = 0;
    input = next_input(&gamepad);
    ck_assert(input.key == PAD_RIGHT && input.repeat);
    virtual_pad_unplug(pad);
    while (next_input(&gamepad).kind != INPUT_NONE) {
    }
    ck_assert_int_eq(gamepad.repeating, 0);
    window_close(window);
}

TEST(a_pad_in_use_holds_off_the_screensaver_until_the_window_loses_the_focus) {
    SDL_Joystick *pad;
    Window *window = open_with_pad(&pad);
    ck_assert(SDL_IsScreenSaverEnabled());
    virtual_pad_set(pad, PAD_A, true);
    drain(window);
    ck_assert(!SDL_IsScreenSaverEnabled());
    window_inject(window, (Input){.kind = INPUT_BLUR});
    drain(window);
    ck_assert(SDL_IsScreenSaverEnabled());
    window_close(window);
}
