/* The canvas functions that the window calls. Private to the platform. */
#pragma once

#include <SDL.h>

#include "platform/canvas.h"

Canvas *canvas_create(SDL_Window *window, SDL_Renderer *renderer);
void canvas_destroy(Canvas *canvas);
void canvas_present(Canvas *canvas);
/* Repaints everything next time: the window's contents were lost. */
void canvas_invalidate(Canvas *canvas);
/* Drops all textures too, after a renderer reset. Call it only between frames. */
void canvas_lose_textures(Canvas *canvas);
