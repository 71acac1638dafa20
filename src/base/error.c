#include "base/error.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "base/text.h"

/* A longer value is cut, so that a long path cannot push the cause out of the text. */
enum { VALUE_SIZE = 768 };

static const char ELLIPSIS[] = "…";

static ErrorPart make_part(const char *pattern, const Arg *args) {
    ErrorPart part = {.pattern = pattern};
    size_t used = 0;
    for (int i = 0; args && args[i].name; i++) {
        assert(i < ERROR_VALUES_MAX);
        part.args[i] = args[i];
        if (args[i].text) {
            /* Keep room for an ellipsis in place of every value that may follow. */
            size_t room = sizeof part.texts - used - (ERROR_VALUES_MAX - i) * sizeof ELLIPSIS;
            char *copy = part.texts + used;
            text_copy(copy, (size_t)min_int((int)room + 1, VALUE_SIZE), args[i].text);
            if (args[i].text[strlen(copy)]) {
                memcpy(copy + strlen(copy), ELLIPSIS, sizeof ELLIPSIS);
            }
            used += strlen(copy) + 1;
            /* Only marks the value as text: a pointer into `texts` would not survive copying. */
            part.args[i].text = "";
        }
    }
    return part;
}

/* The part's values, with pointers to its texts. */
static void read_values(const ErrorPart *part, Arg args[ERROR_VALUES_MAX + 1]) {
    const char *text = part->texts;
    for (int i = 0; i <= ERROR_VALUES_MAX; i++) {
        args[i] = part->args[i];
        if (args[i].text) {
            args[i].text = text;
            text += strlen(text) + 1;
        }
    }
}

void error_write(const Error *error, ErrorWriter *writer, const void *context, char *out,
                 size_t size) {
    out[0] = '\0';
    for (const ErrorPart *part = error->parts; part < error->parts + error->part_count; part++) {
        Arg args[ERROR_VALUES_MAX + 1];
        read_values(part, args);
        if (part > error->parts) {
            text_copy(out + strlen(out), size - strlen(out), part->is_remark ? " " : ": ");
        }
        writer(context, part->pattern, args, out + strlen(out), size - strlen(out));
    }
}

static void write_english(const void *context, const char *pattern, const Arg *args, char *out,
                          size_t size) {
    (void)context;
    template_fill(out, size, pattern, args);
}

/* With no room left, the two outermost places become one, which stays in English. */
static void append_part(Error *error, const ErrorPart *part) {
    if (error->part_count == ERROR_PARTS_MAX) {
        error->part_count = 2;
        error_write(error, write_english, NULL, error->text, sizeof error->text);
        error->parts[1] = make_part("{place}", ARGS(TEXT_ARG("place", error->text)));
        error->part_count = ERROR_PARTS_MAX - 1;
        memmove(error->parts, error->parts + 1, error->part_count * sizeof *part);
    }
    error->parts[error->part_count++] = *part;
    error_write(error, write_english, NULL, error->text, sizeof error->text);
}

bool error_fill(Error *error, const char *pattern, const Arg *args) {
    ErrorPart part = make_part(pattern, args);
    error->part_count = 0;
    append_part(error, &part);
    return false;
}

bool error_add_remark(Error *error, const char *pattern, const Arg *args) {
    ErrorPart part = make_part(pattern, args);
    part.is_remark = true;
    append_part(error, &part);
    return false;
}

bool error_add_cause(Error *error, const Error *cause) {
    for (int i = 0; i < cause->part_count; i++) {
        append_part(error, &cause->parts[i]);
    }
    return false;
}

bool error_add_place(Error *error, const char *pattern, const Arg *args) {
    Error cause = *error;
    error_fill(error, pattern, args);
    return error_add_cause(error, &cause);
}

bool error_prefix_text(Error *error, const char *place) {
    return error_prefix(error, "{place}", TEXT_ARG("place", place));
}

void error_move_paths(Error *error, const char *from, const char *to) {
    size_t length = strlen(from);
    for (ErrorPart *part = error->parts; part < error->parts + error->part_count; part++) {
        Arg args[ERROR_VALUES_MAX + 1];
        char moved[ERROR_VALUES_MAX][VALUE_SIZE];
        read_values(part, args);
        for (int i = 0; args[i].name; i++) {
            const char *path = args[i].text;
            if (path && strncmp(path, from, length) == 0 && path[length] == '/') {
                bool needs_slash = to[0] && !text_ends_with(to, "/");
                text_format(moved[i], sizeof moved[i], "%s%s", to, path + length + !needs_slash);
                args[i].text = moved[i];
            }
        }
        bool is_remark = part->is_remark;
        *part = make_part(part->pattern, args);
        part->is_remark = is_remark;
    }
    error_write(error, write_english, NULL, error->text, sizeof error->text);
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
#ifdef EDQUOT
        {EDQUOT, N_("Disk quota exceeded")},
#endif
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
