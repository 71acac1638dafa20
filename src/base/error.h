/* An error for the user to read: the file, the place in it, and the cause.
 *
 * A function that can fail returns false and fills an Error. The innermost function states the
 * cause, and each caller that knows more about the place puts that in front:
 *
 *     error_set(error, "must be at most {most}", INT_ARG("most", 8));
 *     error_prefix(error, "line {line}", INT_ARG("line", line));
 *     error_prefix_text(error, path);
 *
 * `text` is the English. The templates and their values are kept as well, so that
 * translate_error can say the same in another language. A template must be a string literal:
 * tools/update-catalogues finds it in the source, and the Error keeps a pointer to it. */
#pragma once

#include "base/template.h"

enum { ERROR_TEXT_SIZE = 2048, ERROR_PARTS_MAX = 8, ERROR_VALUES_MAX = 6 };

/* One template with its values. Text values are copied into `texts`, one after another. */
typedef struct ErrorPart {
    const char *pattern;
    bool is_remark; /* follows the part before it after a space, rather than a colon */
    Arg args[ERROR_VALUES_MAX + 1];
    char texts[ERROR_TEXT_SIZE / 2];
} ErrorPart;

/* All zeros is no error. It may be copied. */
typedef struct Error {
    char text[ERROR_TEXT_SIZE];
    ErrorPart parts[ERROR_PARTS_MAX]; /* in reading order */
    int part_count;
} Error;

/* Turns a template and any number of Args into the `pattern, args` that the functions take. */
#define MESSAGE(...) MESSAGE_WITH_END(__VA_ARGS__, {0})
#define MESSAGE_WITH_END(pattern, ...) (pattern), ((const Arg[]){__VA_ARGS__})

/* All of these return false, so that a failure reads `return error_set(...)`. */
#define error_set(error, ...) error_fill((error), MESSAGE(__VA_ARGS__))
/* Turns "cause" into "place: cause". */
#define error_prefix(error, ...) error_add_place((error), MESSAGE(__VA_ARGS__))
/* Turns "cause" into "cause remark". */
#define error_suffix(error, ...) error_add_remark((error), MESSAGE(__VA_ARGS__))
/* As error_prefix, for a place that is never translated, such as a file's name. */
bool error_prefix_text(Error *error, const char *place);
/* Turns "summary" into "summary: cause". */
bool error_add_cause(Error *error, const Error *cause);

/* In each value that is a path inside the folder `from`, puts `to` in that folder's place. */
void error_move_paths(Error *error, const char *from, const char *to);

bool error_fill(Error *error, const char *pattern, const Arg *args);
bool error_add_place(Error *error, const char *pattern, const Arg *args);
bool error_add_remark(Error *error, const char *pattern, const Arg *args);

/* Fills a template, perhaps after translating it. */
typedef void ErrorWriter(const void *context, const char *pattern, const Arg *args, char *out,
                         size_t size);

/* Writes each part with `writer` and joins them. Truncates to fit. */
void error_write(const Error *error, ErrorWriter *writer, const void *context, char *out,
                 size_t size);
/* What an errno means, in English; pass it as a TERM_ARG. */
const char *error_system_cause(int number);
