/* Gamepads as keys: sticks and triggers press past a threshold, and directions repeat while held.
 * Private to the platform. */
#pragma once

#include <SDL.h>

#include "platform/input.h"

typedef struct AxisPress {
    Key key; /* 0 for none */
    SDL_JoystickID device;
} AxisPress;

/* All zeros is at rest. */
typedef struct Gamepad {
    AxisPress axes[SDL_CONTROLLER_AXIS_MAX];
    Key owed; /* a stick went over to this side in the event that released the other */
    Key repeating;
    Uint64 repeat_at;
} Gamepad;

/* INPUT_NONE for any event that is not a gamepad's. Opens pads as they are plugged in. */
Input gamepad_read(Gamepad *pad, const SDL_Event *event);
/* The press of a held direction that no event brings, if one is due. */
Input gamepad_repeat(Gamepad *pad);
SDL_Event gamepad_to_sdl(Input input);
