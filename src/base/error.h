/* A user's error, in words: the file, the place in it, and the cause.
 *
 * A function that can fail returns false and fills an Error. The innermost one states the cause,
 * and each caller that knows more of the place puts it in front.
 *
 * The text is English. Beside it an Error notes which format made each part and where the values
 * stand, so that catalogue_word_error can say the same in another language. Hence a format is a
 * literal, and English that comes as an argument is a *term*: marked with N_ where it is written,
 * and printed with "%-s", which to printf is "%s". Any other value is never translated. */
#pragma once

#include <stdarg.h>

#include "base/template.h"

enum { ERROR_TEXT_SIZE = 1024, ERROR_PARTS_MAX = 8, ERROR_VALUES_MAX = 6 };

/* Bytes of an Error's text. */
typedef struct ErrorSpan {
    int start;
    int end;
} ErrorSpan;

typedef struct ErrorValue {
    const char *name; /* of its placeholder */
    ErrorSpan span;
    bool is_term;
    bool is_cut; /* its end, or all of it, did not fit in the text */
} ErrorValue;

typedef struct ErrorPart {
    const char *source; /* a format, or else a template */
    bool is_format;
    ErrorSpan span;
    ErrorValue values[ERROR_VALUES_MAX];
    int value_count;
} ErrorPart;

/* All zeros is no error. It may be copied. */
typedef struct Error {
    char text[ERROR_TEXT_SIZE];
    ErrorPart parts[ERROR_PARTS_MAX]; /* in the text's order; what they leave out stays as it is */
    int part_count;
} Error;

/* All of these return false, so that a failure reads `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_vset(Error *error, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* From a template. It and the arguments' names must outlive the Error. */
bool error_fill(Error *error, const char *pattern, const Arg *args);
/* Turns "cause" into "place: cause". */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Turns "cause" into "cause remark". */
bool error_suffix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Turns "summary" into "summary: cause". */
bool error_add_cause(Error *error, const Error *cause);

/* The template by which catalogues know a part: "line %d: %s" is "line {1}: {2}". */
void error_part_pattern(const ErrorPart *part, char *out, size_t size);
/* What an errno means; a term. */
const char *error_system_cause(int number);
