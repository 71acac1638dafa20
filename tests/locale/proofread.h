/* The faults of a translation that a program can find. */
#pragma once

#include "platform/font.h"

/* Whether both have the same placeholders, in any order and with any particles. */
bool placeholders_match(const char *english, const char *translation);
/* Whether a Korean particle that depends on the word before it follows a placeholder as plain
 * text: "{name}을" for "{name:을}". */
bool has_bare_particle(const char *translation);
/* The first character that some face cannot draw, or 0. */
uint32_t missing_glyph(Fonts *fonts, const char *text);
