/* The canvas as its window sees it. Private to the platform. */
#pragma once

#include <SDL.h>

#include "platform/canvas.h"

Canvas *canvas_create(SDL_Window *window, SDL_Renderer *renderer);
void canvas_destroy(Canvas *canvas);
void canvas_present(Canvas *canvas);
/* The window's contents are gone. */
void canvas_invalidate(Canvas *canvas);
/* So are the textures. Only between frames. */
void canvas_lose_textures(Canvas *canvas);
