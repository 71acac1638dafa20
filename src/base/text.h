/* UTF-8 strings: bounded copies that never cut a character in half, a growing buffer, numbers,
 * and looking names up. */
#pragma once

#include <stdarg.h>

#include "base/error.h"

/* All of these truncate to fit `size`, and always terminate. */
void text_copy(char *out, size_t size, const char *text);
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_vformat(char *out, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

bool text_equal(const char *a, const char *b);
/* These two ignore the case of ASCII letters. */
bool text_equal_any_case(const char *a, const char *b);
bool text_ends_with(const char *text, const char *ending);
/* Cuts white space off both ends, in place; returns the new start. */
char *text_trim(char *text);
/* Accepts only a decimal integer, with optional spaces around it. */
bool text_to_int(const char *text, int *out);

/* Both count from 1, and the column counts characters. */
typedef struct TextPlace {
    int line;
    int column;
} TextPlace;

TextPlace text_place(const char *text, size_t offset);

typedef struct RealText {
    char text[24];
} RealText;

/* With up to ten significant digits, for a template. */
RealText text_of_real(double number);

/* The index of `name` among `names`, in any letter case and with stray spaces, or NONE. */
int text_find(const char *name, const char *const *names, int count);
/* The one of `names` that `name` is most likely a misspelling of; null if none is near. */
const char *text_nearest(const char *name, const char *const *names, int count);

enum { NAMES_LISTED_SIZE = 320 };

typedef struct NamesText {
    char text[NAMES_LISTED_SIZE + sizeof ", , … (+2147483647)"];
} NamesText;

/* "a, b, c", for a message. A long list is cut and says how many are left out: "a, b, … (+70)". */
NamesText text_of_names(const char *const *names, int count);
/* As text_find. When it returns NONE, `error` reads: unknown <kind> "<name>", and then suggests the
 * nearest name, or lists them if none is near. The kind is a term. */
int text_lookup(const char *name, const char *const *names, int count, const char *kind,
                Error *error);

/* A growing byte string. All zeros is empty; `data` is terminated once anything is added. */
typedef struct Buffer {
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
/* Never null. */
const char *buffer_text(const Buffer *buffer);
void buffer_free(Buffer *buffer);
