#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { NAME_COMPARED_MAX = 64, NAME_PART_MIN = 4 };

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

void text_copy(char *out, size_t size, const char *text) {
    size_t length = strlen(text);
    if (length >= size) {
        length = utf8_whole_length(text, size - 1);
    }
    memmove(out, text, length);
    out[length] = '\0';
}

void text_vformat(char *out, size_t size, const char *format, va_list arguments) {
    int length = vsnprintf(out, size, format, arguments);
    if (length < 0) {
        out[0] = '\0';
    } else if ((size_t)length >= size) {
        out[utf8_whole_length(out, size - 1)] = '\0';
    }
}

void text_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, size, format, arguments);
    va_end(arguments);
}

bool text_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool text_equal_any_case(const char *a, const char *b) {
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool text_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text);
    size_t tail = strlen(ending);
    return length >= tail && text_equal_any_case(text + length - tail, ending);
}

char *text_trim(char *text) {
    while (is_space(*text)) {
        text++;
    }
    for (size_t end = strlen(text); end > 0 && is_space(text[end - 1]); end--) {
        text[end - 1] = '\0';
    }
    return text;
}

bool text_to_int(const char *text, int *out) {
    char *end;
    errno = 0;
    long value = strtol(text, &end, 10);
    if (end == text || errno || value < INT_MIN || value > INT_MAX) {
        return false;
    }
    while (is_space(*end)) {
        end++;
    }
    if (*end) {
        return false;
    }
    *out = (int)value;
    return true;
}

TextPlace text_place(const char *text, size_t offset) {
    TextPlace place = {1, 1};
    for (const char *end = text + offset; text < end && *text;) {
        bool ends_line = utf8_next(&text) == '\n';
        place = (TextPlace){place.line + ends_line, ends_line ? 1 : place.column + 1};
    }
    return place;
}

RealText text_of_real(double number) {
    RealText real;
    text_format(real.text, sizeof real.text, "%.10g", number);
    return real;
}

int text_find(const char *name, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (text_equal(name, names[i])) {
            return i;
        }
    }
    char copy[256];
    text_copy(copy, sizeof copy, name);
    const char *trimmed = text_trim(copy);
    for (int i = 0; i < count; i++) {
        if (text_equal_any_case(trimmed, names[i])) {
            return i;
        }
    }
    return NONE;
}

/* How many letters must be added, removed, changed or swapped with a neighbour to turn `a` into
 * `b`, ignoring case. Only the first NAME_COMPARED_MAX bytes count. */
static int edit_distance(const char *a, const char *b) {
    int height = (int)strnlen(a, NAME_COMPARED_MAX);
    int width = (int)strnlen(b, NAME_COMPARED_MAX);
    int edits[NAME_COMPARED_MAX + 1][NAME_COMPARED_MAX + 1];
    for (int i = 0; i <= height; i++) {
        for (int j = 0; j <= width; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int changed = edits[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
            edits[i][j] = min_int(changed, min_int(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
                lower(a[i - 2]) == lower(b[j - 1])) {
                edits[i][j] = min_int(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits[height][width];
}

/* A third of the letters may differ, or half if the first is right. A part of a name is near too.
 */
static bool is_near(const char *typed, const char *name, int distance) {
    int typed_length = (int)strnlen(typed, NAME_COMPARED_MAX);
    int length = max_int(typed_length, (int)strnlen(name, NAME_COMPARED_MAX));
    return distance * (lower(typed[0]) == lower(name[0]) ? 2 : 3) <= length ||
           (typed_length >= NAME_PART_MIN && strstr(name, typed));
}

const char *text_nearest(const char *name, const char *const *names, int count) {
    const char *nearest = NULL;
    int least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int distance = edit_distance(name, names[i]);
        if (names[i][0] && distance < least && is_near(name, names[i], distance)) {
            nearest = names[i];
            least = distance;
        }
    }
    return nearest;
}

NamesText text_of_names(const char *const *names, int count) {
    Buffer list = {0};
    int left_out = 0;
    for (int i = 0; i < count; i++) {
        if (left_out > 0 || list.size + strlen(names[i]) > NAMES_LISTED_SIZE) {
            left_out++;
        } else if (names[i][0]) {
            buffer_format(&list, "%s%s", list.size ? ", " : "", names[i]);
        }
    }
    NamesText out;
    if (left_out > 0) {
        buffer_format(&list, "%s… (+%d)", list.size ? ", " : "", left_out);
    }
    text_copy(out.text, sizeof out.text, buffer_text(&list));
    buffer_free(&list);
    return out;
}

int text_lookup(const char *name, const char *const *names, int count, const char *kind,
                Error *error) {
    int found = text_find(name, names, count);
    if (found != NONE) {
        return found;
    }
    const char *nearest = text_nearest(name, names, count);
    NamesText valid = text_of_names(names, count);
    char shown[NAME_COMPARED_MAX * 2];
    text_copy(shown, sizeof shown, name);
    if (nearest) {
        error_set(error, "unknown {kind} \"{name}\"; did you mean \"{nearest}\"?",
                  TERM_ARG("kind", kind), TEXT_ARG("name", shown), TEXT_ARG("nearest", nearest));
    } else if (valid.text[0]) {
        error_set(error, "unknown {kind} \"{name}\"; the valid ones are: {valid}",
                  TERM_ARG("kind", kind), TEXT_ARG("name", shown), TEXT_ARG("valid", valid.text));
    } else {
        error_set(error, "unknown {kind} \"{name}\"; none is defined", TERM_ARG("kind", kind),
                  TEXT_ARG("name", shown));
    }
    return NONE;
}

static void buffer_reserve(Buffer *buffer, size_t more) {
    size_t needed = buffer->size + more + 1;
    if (!buffer->data || needed > buffer->capacity) {
        buffer->capacity = needed > buffer->capacity * 2 ? needed : buffer->capacity * 2;
        buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
    }
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    buffer_reserve(buffer, size);
    if (size) {
        memcpy(buffer->data + buffer->size, bytes, size);
    }
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = max_int(0, vsnprintf(NULL, 0, format, arguments));
    va_end(arguments);
    buffer_reserve(buffer, length);
    va_start(arguments, format);
    vsnprintf(buffer->data + buffer->size, length + 1, format, arguments);
    va_end(arguments);
    buffer->size += length;
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
