#include "platform/gamepad.h"

/* The gap between the first two keeps a stick near the threshold from chattering. */
enum { AXIS_PRESS = 18000, AXIS_RELEASE = 12000, REPEAT_DELAY_MS = 350, REPEAT_EVERY_MS = 110 };
enum { IN_USE_MS = 5 * 60 * 1000 };

static const Key button_keys[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = PAD_LEFT_STICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = PAD_RIGHT_STICK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PAD_LEFT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PAD_RIGHT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PAD_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PAD_DOWN,
};

/* The keys for the negative and the positive end of each axis. */
static const Key axis_keys[SDL_CONTROLLER_AXIS_MAX][2] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {PAD_LEFT, PAD_RIGHT},
    [SDL_CONTROLLER_AXIS_LEFTY] = {PAD_UP, PAD_DOWN},
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {0, PAD_LEFT_TRIGGER},
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {0, PAD_RIGHT_TRIGGER},
};

static Input press(Gamepad *pad, Key key, bool down) {
    if (!key) {
        return (Input){0};
    }
    pad->in_use_until = SDL_GetTicks64() + IN_USE_MS;
    pad->pending = key == pad->pending ? 0 : pad->pending;
    if (down && key >= PAD_LEFT) {
        pad->repeating = key;
        pad->repeat_at = SDL_GetTicks64() + REPEAT_DELAY_MS;
    } else if (key == pad->repeating) {
        pad->repeating = 0;
    }
    return (Input){.kind = down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = key};
}

static Input move_axis(Gamepad *pad, const SDL_ControllerAxisEvent *event) {
    AxisPress *axis = &pad->axes[event->axis];
    Key held = axis->key;
    Key toward = axis_keys[event->axis][event->value > 0];
    int tilt = abs(event->value);
    /* An idle pad's stick jitters, which must not release a direction held on another pad. */
    if (held && (event->which != axis->device || (toward == held && tilt >= AXIS_RELEASE))) {
        return (Input){0};
    }
    *axis = (AxisPress){tilt > AXIS_PRESS ? toward : 0, event->which};
    if (held && axis->key) {
        pad->pending = axis->key;
    }
    return held ? press(pad, held, false) : press(pad, axis->key, true);
}

Input gamepad_read(Gamepad *pad, const SDL_Event *event) {
    bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
    if ((down || event->type == SDL_CONTROLLERBUTTONUP) &&
        event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
        return press(pad, button_keys[event->cbutton.button], down);
    }
    if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
        return move_axis(pad, &event->caxis);
    }
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        *pad = (Gamepad){0};
        return (Input){.kind = INPUT_BLUR};
    }
    return (Input){0};
}

Input gamepad_repeat(Gamepad *pad) {
    if (pad->pending) {
        return press(pad, pad->pending, true);
    }
    if (!pad->repeating || SDL_GetTicks64() < pad->repeat_at) {
        return (Input){0};
    }
    pad->repeat_at = SDL_GetTicks64() + REPEAT_EVERY_MS;
    return (Input){.kind = INPUT_KEY_DOWN, .key = pad->repeating, .repeat = true};
}

bool gamepad_is_in_use(const Gamepad *pad) {
    return SDL_GetTicks64() < pad->in_use_until;
}

SDL_Event gamepad_to_sdl(Input input) {
    bool down = input.kind == INPUT_KEY_DOWN;
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        if (button_keys[button] == input.key) {
            return (SDL_Event){
                .cbutton = {.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                            .button = (Uint8)button}};
        }
    }
    return (SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                 .axis = input.key == PAD_LEFT_TRIGGER
                                             ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                             : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                 .value = down ? SDL_JOYSTICK_AXIS_MAX : 0}};
}
