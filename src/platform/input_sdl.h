/* Converts between SDL's mouse and keyboard events and ours. Private to the platform. Positions
 * stay in the window's own coordinates. */
#pragma once

#include <SDL.h>

#include "platform/input.h"

/* INPUT_NONE for an event that means nothing to us. */
Input input_from_sdl(const SDL_Event *event, Point window_size);
SDL_Event input_to_sdl(Input input, Point window_size);
