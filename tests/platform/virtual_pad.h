/* A gamepad that exists only inside SDL, which treats it as it would a real one. */
#pragma once

#include <SDL.h>

#include "platform/input.h"

/* After the window has opened. */
SDL_Joystick *virtual_pad_plug_in(void);
void virtual_pad_unplug(SDL_Joystick *pad);
/* Any of the PAD_ keys; a direction goes by the cross. */
void virtual_pad_set(SDL_Joystick *pad, Key key, bool down);
void virtual_pad_tilt(SDL_Joystick *pad, SDL_GameControllerAxis axis, int value);
