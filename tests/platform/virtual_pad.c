#include "virtual_pad.h"

#include "support/test.h"

SDL_Joystick *virtual_pad_plug_in(void) {
    /* A window with no display never has the keyboard's focus, and does not look for gamepads. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ck_assert_msg(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0, "%s", SDL_GetError());
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    ck_assert_msg(pad, "%s", SDL_GetError());
    virtual_pad_set(pad, PAD_LEFT_TRIGGER, false);
    virtual_pad_set(pad, PAD_RIGHT_TRIGGER, false);
    return pad;
}

void virtual_pad_unplug(SDL_Joystick *pad) {
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(pad)) {
        index++;
    }
    ck_assert_int_eq(SDL_JoystickDetachVirtual(index), 0);
    SDL_JoystickClose(pad);
}

void virtual_pad_tilt(SDL_Joystick *pad, SDL_GameControllerAxis axis, int value) {
    ck_assert_int_eq(SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)value), 0);
}

void virtual_pad_set(SDL_Joystick *pad, Key key, bool down) {
    static const char *const sdl_names[KEY_COUNT] = {
        [PAD_A] = "a",
        [PAD_B] = "b",
        [PAD_X] = "x",
        [PAD_Y] = "y",
        [PAD_BACK] = "back",
        [PAD_START] = "start",
        [PAD_LEFT_STICK] = "leftstick",
        [PAD_RIGHT_STICK] = "rightstick",
        [PAD_LEFT_SHOULDER] = "leftshoulder",
        [PAD_RIGHT_SHOULDER] = "rightshoulder",
        [PAD_LEFT_TRIGGER] = "lefttrigger",
        [PAD_RIGHT_TRIGGER] = "righttrigger",
        [PAD_LEFT] = "dpleft",
        [PAD_RIGHT] = "dpright",
        [PAD_UP] = "dpup",
        [PAD_DOWN] = "dpdown",
    };
    SDL_GameControllerAxis trigger = SDL_GameControllerGetAxisFromString(sdl_names[key]);
    if (trigger != SDL_CONTROLLER_AXIS_INVALID) {
        virtual_pad_tilt(pad, trigger, down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    } else {
        int button = SDL_GameControllerGetButtonFromString(sdl_names[key]);
        ck_assert_int_eq(SDL_JoystickSetVirtualButton(pad, button, down), 0);
    }
}
