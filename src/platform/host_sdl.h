/* What the window does differently on a desktop and in a page. Private to the platform. */
#pragma once

#include <SDL.h>

#include "platform/window.h"

bool host_has_gpu(void);
/* The size for a window that is asked for none. */
Point host_window_size(Point last_size);
Uint32 host_window_flags(void);
/* Corrects the size of a new window, once its borders are known. */
void host_fit_window(SDL_Window *handle, Point last_size, Point *size);
void host_set_full_screen(SDL_Window *handle, bool full_screen);
/* Waits, if a frame would come too soon after the one shown at that SDL_GetTicks64. */
void host_pace_frame(Uint64 last_shown_at);

void host_set_typing(bool typing);
void host_place_caret(SDL_Rect caret);
void host_copy(const char *text);
