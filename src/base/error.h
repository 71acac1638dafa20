/* A user's error, in words: the file, the place in it, and the cause.
 *
 * A function that can fail returns false and fills an Error. The innermost one states the cause,
 * and each caller that knows more of the place puts it in front. */
#pragma once

#include "base/common.h"

typedef struct Error {
    char text[1024];
} Error;

/* Both return false, so that a failure reads `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Turns "cause" into "place: cause". */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
