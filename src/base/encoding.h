/* The system's conversion of text to UTF-8. Private to base: posix/ and windows/ define it. */
#pragma once

#include "base/text.h"

/* Appends as much as can be converted, and returns whether that was all of it. `encoding` is an
 * iconv name; "UTF-16" starts with its byte order mark. */
bool encoding_to_utf8(const char *encoding, const char *bytes, size_t size, Buffer *out);
