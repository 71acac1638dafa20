/* Finds the font file that has a character, and opens it at a size. Private to the platform. */
#pragma once

#include <SDL_ttf.h>

#include "platform/font.h"

typedef struct FontFiles FontFiles;

FontFiles *font_files_open(Error *error);
void font_files_close(FontFiles *files);
/* A number for the best file that has `character`, or NONE. */
int font_files_find(FontFiles *files, Face face, uint32_t character);
/* Valid until the next call; null if it cannot be opened. NONE opens the face's first choice. */
TTF_Font *font_files_load(FontFiles *files, int file, Font font);
