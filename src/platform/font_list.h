/* The font files that there are to choose from, by number. Private to the platform:
 * font_list_system.c defines it where there is fontconfig, and font_list_bundled.c elsewhere. */
#pragma once

#include <SDL_ttf.h>

#include "platform/font.h"

typedef struct FontList FontList;

enum { FONT_CHOICES = 3 };

/* Null if the fonts cannot be listed. */
FontList *font_list_open(void);
void font_list_close(FontList *list);
/* The face's first, second or third choice; or NONE. */
int font_list_preferred(FontList *list, Face face, int choice);
/* False for NONE. */
bool font_list_has(FontList *list, int file, uint32_t character);
/* Any file that has the character, or NONE. */
int font_list_search(FontList *list, uint32_t character);
/* Null if it cannot be opened. */
TTF_Font *font_list_load(FontList *list, int file, int size);
