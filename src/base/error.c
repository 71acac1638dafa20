#include "base/error.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const char *const value_names[ERROR_VALUES_MAX] = {"1", "2", "3", "4", "5", "6"};

/* `percent` is at a format's "%". */
static const char *conversion_end(const char *percent) {
    return percent + 1 + strcspn(percent + 1, "%cdefgiosuxX") + 1;
}

/* How long the text is when the format has been printed as far as `end`. */
static int formatted_length(const char *format, const char *end, va_list arguments) {
    char head[ERROR_TEXT_SIZE];
    text_format(head, sizeof head, "%.*s", (int)(end - format), format);
    va_list copy;
    va_copy(copy, arguments);
    /* The start of a format that the compiler has checked. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    int length = vsnprintf(NULL, 0, head, copy);
#pragma GCC diagnostic pop

    va_end(copy);
    return clamp_int(length, 0, ERROR_TEXT_SIZE);
}

static int filled_length(const char *pattern, const char *end, const Arg *args) {
    char head[ERROR_TEXT_SIZE];
    char filled[2 * ERROR_TEXT_SIZE];
    text_format(head, sizeof head, "%.*s", (int)(end - pattern), pattern);
    template_fill(filled, sizeof filled, head, args);
    return (int)strlen(filled);
}

static ErrorSpan span_moved(ErrorSpan span, int offset, int limit) {
    return (ErrorSpan){min_int(span.start + offset, limit), min_int(span.end + offset, limit)};
}

/* Notes a part whose own text begins at `offset`, as far as the Error's text holds it. */
static void add_part(Error *error, ErrorPart part, int offset) {
    int length = (int)strlen(error->text);
    part.span = span_moved(part.span, offset, length);
    for (int i = 0; i < part.value_count; i++) {
        ErrorValue *value = &part.values[i];
        value->is_cut |= value->span.end + offset > length;
        value->span = span_moved(value->span, offset, length);
    }
    if (part.span.start < length && error->part_count < ERROR_PARTS_MAX) {
        error->parts[error->part_count++] = part;
    }
}

/* A bare place, such as "%s[%d]", is the same in every language, and there may be many. */
static bool has_words(const char *format) {
    for (const char *at = format; *at; at = *at == '%' ? conversion_end(at) : at + 1) {
        if (in_range(*at, 'a', 'z') || in_range(*at, 'A', 'Z')) {
            return true;
        }
    }
    return strstr(format, "%-s");
}

static ErrorPart part_of_format(const char *format, va_list arguments) {
    ErrorPart part = {.source = format, .is_format = true, .span = {0, ERROR_TEXT_SIZE}};
    for (const char *at = strchr(format, '%'); at; at = strchr(conversion_end(at), '%')) {
        if (at[1] != '%') {
            assert(part.value_count < ERROR_VALUES_MAX);
            part.values[part.value_count] =
                (ErrorValue){.name = value_names[part.value_count],
                             .span = {formatted_length(format, at, arguments),
                                      formatted_length(format, conversion_end(at), arguments)},
                             .is_term = strncmp(at, "%-s", strlen("%-s")) == 0};
            part.value_count++;
        }
    }
    return part;
}

/* With a text of at most `size` bytes. */
PRINTF_LIKE(2, 0) static Error formatted(size_t size, const char *format, va_list arguments) {
    Error error = {0};
    ErrorPart part = part_of_format(format, arguments);
    text_vformat(error.text, size, format, arguments);
    if (has_words(format)) {
        add_part(&error, part, 0);
    }
    return error;
}

static void append(Error *error, const char *separator, const Error *tail) {
    size_t length = strlen(error->text);
    text_format(error->text + length, sizeof error->text - length, "%s%s", separator, tail->text);
    for (int i = 0; i < tail->part_count; i++) {
        add_part(error, tail->parts[i], (int)(length + strlen(separator)));
    }
}

bool error_vset(Error *error, const char *format, va_list arguments) {
    *error = formatted(ERROR_TEXT_SIZE, format, arguments);
    return false;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_vset(error, format, arguments);
    va_end(arguments);
    return false;
}

bool error_fill(Error *error, const char *pattern, const Arg *args) {
    ErrorPart part = {.source = pattern, .span = {0, ERROR_TEXT_SIZE}};
    for (const Arg *arg = args; arg && arg->name; arg++) {
        char placeholder[64];
        text_format(placeholder, sizeof placeholder, "{%s}", arg->name);
        const char *at = strstr(pattern, placeholder);
        if (at) {
            assert(part.value_count < ERROR_VALUES_MAX);
            part.values[part.value_count++] =
                (ErrorValue){.name = arg->name,
                             .span = {filled_length(pattern, at, args),
                                      filled_length(pattern, at + strlen(placeholder), args)},
                             .is_term = arg->is_term};
        }
    }
    *error = (Error){0};
    template_fill(error->text, sizeof error->text, pattern, args);
    add_part(error, part, 0);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    /* Half the room at most, so that a long place cannot push the cause out. */
    Error place = formatted(ERROR_TEXT_SIZE / 2, format, arguments);
    va_end(arguments);
    error_add_cause(&place, error);
    *error = place;
    return false;
}

bool error_suffix(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Error remark = formatted(ERROR_TEXT_SIZE, format, arguments);
    va_end(arguments);
    append(error, " ", &remark);
    return false;
}

bool error_add_cause(Error *error, const Error *cause) {
    append(error, ": ", cause);
    return false;
}

void error_part_pattern(const ErrorPart *part, char *out, size_t size) {
    Buffer pattern = {0};
    int count = 0;
    for (const char *at = part->source; *at;) {
        bool converts = part->is_format && *at == '%';
        if (converts && at[1] != '%') {
            buffer_format(&pattern, "{%s}", part->values[count++].name);
        } else {
            buffer_add(&pattern, at, 1);
        }
        at = converts ? conversion_end(at) : at + 1;
    }
    text_copy(out, size, buffer_text(&pattern));
    buffer_free(&pattern);
}

/* The usual ones are spelt out, so that they are in the catalogues whatever the C library says. */
const char *error_system_cause(int number) {
    static const struct {
        int number;
        const char *text;
    } causes[] = {
        {ENOENT, N_("No such file or directory")},
        {EACCES, N_("Permission denied")},
        {EPERM, N_("Operation not permitted")},
        {ENOSPC, N_("No space left on device")},
        {EDQUOT, N_("Disk quota exceeded")},
        {EROFS, N_("Read-only file system")},
        {EISDIR, N_("Is a directory")},
        {ENOTDIR, N_("Not a directory")},
        {EEXIST, N_("File exists")},
        {EFBIG, N_("File too large")},
        {ENAMETOOLONG, N_("File name too long")},
        {ELOOP, N_("Too many levels of symbolic links")},
        {EIO, N_("Input/output error")},
    };
    for (int i = 0; i < COUNT_OF(causes); i++) {
        if (causes[i].number == number) {
            return causes[i].text;
        }
    }
    return strerror(number);
}
