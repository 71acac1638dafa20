/* Converts between SDL's keys and ours, on any keyboard layout. Private to the platform. */
#pragma once

#include <SDL.h>

#include "platform/input.h"

/* The unshifted symbol of the key at a position, as SDL_GetKeyFromScancode gives it. */
typedef SDL_Keycode KeyboardLayout(SDL_Scancode position);

Key keyboard_key(SDL_Keysym keysym);
/* What the press means where the layout has no plain key for a shortcut; see Input.alias. */
Key keyboard_alias(SDL_Keysym keysym, KeyboardLayout *layout);
SDL_Keysym keyboard_keysym(Key key);
