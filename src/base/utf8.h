/* Reading and writing UTF-8 characters, and converting a file's bytes to UTF-8. */
#pragma once

#include "base/text.h"

enum { UTF8_REPLACEMENT = 0xfffd, UTF8_BYTES_MAX = 4 };

/* Reads one character of a terminated string and steps past it. A bad byte reads as
 * UTF8_REPLACEMENT; the end reads as 0 and is not stepped over. */
uint32_t utf8_next(const char **text);
/* Returns how many bytes it wrote. */
int utf8_encode(uint32_t character, char out[UTF8_BYTES_MAX]);
/* `length`, shortened if need be so that it does not end inside a character. */
size_t utf8_whole_length(const char *text, size_t length);
/* Converts a file's bytes from `encoding` (an iconv name) to UTF-8. A byte order mark is dropped,
 * and one of UTF-16 overrides `encoding`. On failure the error names the line, and `buffer` is
 * unchanged. */
bool utf8_convert(Buffer *buffer, const char *encoding, Error *error);
