/* Gamepads as keys: sticks and triggers press past a threshold, and directions repeat while held.
 * Private to the platform. */
#pragma once

#include <SDL.h>

#include "platform/input.h"

typedef struct AxisPress {
    Key key; /* 0 for none */
    SDL_JoystickID device;
} AxisPress;

/* All zeros means that nothing is pressed. */
typedef struct Gamepad {
    AxisPress axes[SDL_CONTROLLER_AXIS_MAX];
    Key pending; /* a press still to report: one event flicked the stick to the other side */
    Key repeating;
    Uint64 repeat_at;
    Uint64 in_use_until;
} Gamepad;

/* INPUT_NONE for any event that is not a gamepad's. Opens pads as they are plugged in. */
Input gamepad_read(Gamepad *pad, const SDL_Event *event);
/* A repeat of the held direction, or the pending press, if one is due. */
Input gamepad_repeat(Gamepad *pad);
/* Whether anything was pressed in the last five minutes. */
bool gamepad_is_in_use(const Gamepad *pad);
SDL_Event gamepad_to_sdl(Input input);
