#include "base/error.h"

#include <stdarg.h>

#include "base/text.h"

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    /* Half the room at most, so that a long place cannot push the cause out. */
    char place[sizeof error->text / 2];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(place, sizeof place, format, arguments);
    va_end(arguments);
    Error cause = *error;
    return error_set(error, "%s: %s", place, cause.text);
}
