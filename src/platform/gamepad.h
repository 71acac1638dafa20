/* Gamepads as keys: sticks and triggers press past a threshold, and directions repeat while held.
 * Private to the platform. */
#pragma once

#include <SDL.h>

#include "platform/input.h"

/* All zeros is at rest. */
typedef struct Gamepad {
    Key axis_keys[SDL_CONTROLLER_AXIS_MAX]; /* what each axis is pressing */
    Key repeating;
    Uint64 repeat_at;
} Gamepad;

/* INPUT_NONE for any event that is not a gamepad's. Opens pads as they are plugged in. */
Input gamepad_read(Gamepad *pad, const SDL_Event *event);
/* The repeat of a held direction, if one is due. */
Input gamepad_repeat(Gamepad *pad);
SDL_Event gamepad_to_sdl(Input input);
