/* UTF-8, and getting there from the other forms in which editors save text. */
#pragma once

#include "base/text.h"

enum { UTF8_REPLACEMENT = 0xfffd, UTF8_BYTES_MAX = 4 };

/* Reads one character of a terminated string and steps past it. A bad byte reads as
 * UTF8_REPLACEMENT; the end reads as 0 and is not stepped over. */
uint32_t utf8_next(const char **text);
/* Returns how many bytes it wrote. */
int utf8_encode(uint32_t character, char out[UTF8_BYTES_MAX]);
/* `length`, less a character that it would cut short. */
size_t utf8_whole_length(const char *text, size_t length);
/* Drops a byte order mark and converts UTF-16. Fails, naming the line, on what is not text. */
bool utf8_normalise(Buffer *buffer, Error *error);
