#include "content/user/po_file.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

#define WHITE_SPACE " \t\r\n\f\v"

enum { CHARSET_SIZE = 40, KEYWORD_SIZE = 32, OCTAL_DIGITS_MAX = 3 };

typedef struct PoReader {
    const char *at;
    char charset[CHARSET_SIZE];
    bool is_utf8;  /* whatever the header says */
    bool is_fuzzy; /* the flag of the next entry */
    Error *error;
} PoReader;

typedef struct PoEntry {
    Buffer english;
    Buffer translation;
    bool is_fuzzy;
    bool has_context;
    const char *end; /* just after the last string of the translation */
} PoEntry;

/* The next byte. As in C, a backslash at the end of a line joins it to the next. */
static unsigned char peek(PoReader *reader) {
    while (reader->at[0] == '\\' && reader->at[1] == '\n') {
        reader->at += 2;
    }
    return (unsigned char)*reader->at;
}

static bool accept(PoReader *reader, char wanted) {
    bool found = peek(reader) == (unsigned char)wanted;
    reader->at += found;
    return found;
}

static bool has_fuzzy_flag(char *flags) {
    char *rest = NULL;
    const char *flag = strtok_r(flags, "," WHITE_SPACE, &rest);
    while (flag && !text_equal(flag, "fuzzy")) {
        flag = strtok_r(NULL, "," WHITE_SPACE, &rest);
    }
    return flag;
}

/* A comment that ends with a backslash does not swallow a keyword on the next line. */
static void read_comment(PoReader *reader) {
    Buffer comment = {0};
    buffer_add(&comment, reader->at++, 1);
    while (strncmp(reader->at, "\\\nmsg", strlen("\\\nmsg")) != 0 && peek(reader) &&
           peek(reader) != '\n') {
        buffer_add(&comment, reader->at++, 1);
    }
    char kind = comment.data[1];
    if (kind == ',' || kind == '!') {
        reader->is_fuzzy |= has_fuzzy_flag(comment.data + 2);
    } else if (kind == '~') {
        reader->is_fuzzy = false; /* the flag belonged to this obsolete entry */
    }
    buffer_free(&comment);
}

/* Skips white space and comments, and returns the byte after them. */
static unsigned char peek_token(PoReader *reader) {
    for (unsigned char next; (next = peek(reader));) {
        if (next == '#') {
            read_comment(reader);
        } else if (strchr(WHITE_SPACE, next)) {
            reader->at++;
        } else {
            break;
        }
    }
    return peek(reader);
}

/* Reads up to `most` digits. Returns the low byte of their value, or NONE if there is no digit. */
static int read_digits(PoReader *reader, int base, int most) {
    static const char digits[] = "0123456789abcdef";
    int value = NONE;
    for (const char *digit; most-- > 0 && (digit = memchr(digits, tolower(peek(reader)), base));) {
        value = (max_int(value, 0) * base + (int)(digit - digits)) & UINT8_MAX;
        reader->at++;
    }
    return value;
}

/* Reads what follows a backslash. Returns the byte that it stands for, or NONE. */
static int read_escape(PoReader *reader) {
    static const char escapes[] = "ntrabfv\"\\'?";
    static const char meanings[] = "\n\t\r\a\b\f\v\"\\'?";
    for (int i = 0; escapes[i]; i++) {
        if (accept(reader, escapes[i])) {
            return meanings[i];
        }
    }
    return accept(reader, 'x') ? read_digits(reader, 16, INT32_MAX)
                               : read_digits(reader, 8, OCTAL_DIGITS_MAX);
}

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text <= INT8_MAX) {
        text++;
    }
    return !*text;
}

static bool is_valid(const char *bytes, size_t size, const char *charset) {
    Buffer copy = {0};
    Error ignored;
    buffer_add(&copy, bytes, size);
    bool valid = utf8_convert(&copy, charset, &ignored);
    buffer_free(&copy);
    return valid;
}

/* Whether the backslash at hand is the second byte of a character, as it can be in Shift JIS, Big5
 * or Johab. `run` is where the bytes before it begin. */
static bool is_second_byte(const PoReader *reader, const char *run) {
    size_t size = (size_t)(reader->at - run);
    return !reader->is_utf8 && (unsigned char)reader->at[-1] > INT8_MAX &&
           !is_valid(run, size, reader->charset) && is_valid(run, size + 1, reader->charset);
}

/* Reads from after the opening quote. As in C, the text ends at an escaped zero. */
static bool read_string(PoReader *reader, Buffer *out) {
    size_t start = out->size;
    while (!accept(reader, '"')) {
        const char *run = reader->at;
        reader->at += strcspn(run, "\"\\\n");
        reader->at += *reader->at == '\\' && is_second_byte(reader, run);
        buffer_add(out, run, (size_t)(reader->at - run));
        if (reader->at > run) {
            continue;
        }
        if (!accept(reader, '\\')) {
            return error_set(reader->error, "the closing quote is missing");
        }
        int byte = read_escape(reader);
        if (byte == NONE) {
            return error_set(reader->error, "unknown escape after a backslash");
        }
        buffer_add(out, &(unsigned char){(unsigned char)byte}, 1);
    }
    out->size = start + strlen(buffer_text(out) + start);
    return true;
}

/* Appends the strings that follow a keyword. `end`, if not null, is set to just after the last. */
static bool read_strings(PoReader *reader, Buffer *out, const char **end) {
    if (peek_token(reader) != '"') {
        return error_set(reader->error, "expected text in double quotes");
    }
    while (peek_token(reader) == '"') {
        reader->at++;
        if (!read_string(reader, out)) {
            return false;
        }
        if (end) {
            *end = reader->at;
        }
    }
    return true;
}

static bool skip_strings(PoReader *reader) {
    Buffer unused = {0};
    bool read = read_strings(reader, &unused, NULL);
    buffer_free(&unused);
    return read;
}

static void read_keyword(PoReader *reader, char out[KEYWORD_SIZE]) {
    int length = 0;
    for (peek_token(reader); length < KEYWORD_SIZE - 1; reader->at++) {
        unsigned char next = peek(reader);
        if (!next || strchr("\"#[" WHITE_SPACE, next)) {
            break;
        }
        out[length++] = (char)next;
    }
    out[utf8_whole_length(out, (size_t)length)] = '\0';
}

static bool accept_keyword(PoReader *reader, const char *wanted) {
    peek_token(reader);
    const char *before = reader->at;
    char keyword[KEYWORD_SIZE];
    read_keyword(reader, keyword);
    bool found = text_equal(keyword, wanted);
    reader->at = found ? reader->at : before;
    return found;
}

/* Reports the keyword at hand, which cannot stand here. */
static bool refuse_keyword(PoReader *reader, bool lacks_msgstr) {
    char keyword[KEYWORD_SIZE];
    read_keyword(reader, keyword);
    if (lacks_msgstr && !keyword[0] && !peek(reader)) {
        return error_set(reader->error, "the last msgid has no msgstr");
    }
    if (lacks_msgstr && (text_equal(keyword, "msgid") || text_equal(keyword, "msgctxt"))) {
        return error_set(reader->error, "the msgid before this has no msgstr");
    }
    if (text_equal(keyword, "msgstr") || text_equal(keyword, "msgid_plural")) {
        return error_set(reader->error, "{keyword} has no msgid", TEXT_ARG("keyword", keyword));
    }
    return keyword[0] ? error_set(reader->error, "unknown keyword \"{keyword}\"",
                                  TEXT_ARG("keyword", keyword))
                      : error_set(reader->error, "text with no msgid or msgstr before it");
}

/* Reads the "[N]" of a plural form. Returns N's low byte, or NONE if it is malformed. */
static int read_form_index(PoReader *reader) {
    reader->at++;
    peek_token(reader);
    int index = read_digits(reader, 10, INT32_MAX);
    peek_token(reader);
    return accept(reader, ']') ? index : NONE;
}

/* Reads from after the first msgstr keyword. */
static bool read_translation(PoReader *reader, PoEntry *entry) {
    if (peek_token(reader) != '[') {
        return read_strings(reader, &entry->translation, &entry->end);
    }
    bool read = true;
    do {
        int index = peek_token(reader) == '[' ? read_form_index(reader) : NONE;
        if (index == NONE) {
            return error_set(reader->error, "expected the number of a plural form in brackets");
        }
        read = index == 0 && !entry->end ? read_strings(reader, &entry->translation, &entry->end)
                                         : skip_strings(reader);
    } while (read && accept_keyword(reader, "msgstr"));
    return read;
}

/* A domain line reads as an empty entry. */
static bool read_entry(PoReader *reader, PoEntry *entry) {
    entry->is_fuzzy = reader->is_fuzzy;
    reader->is_fuzzy = false;
    if (accept_keyword(reader, "domain")) {
        return skip_strings(reader);
    }
    entry->has_context = accept_keyword(reader, "msgctxt");
    if (entry->has_context && !skip_strings(reader)) {
        return false;
    }
    if (!accept_keyword(reader, "msgid")) {
        return refuse_keyword(reader, false);
    }
    if (!read_strings(reader, &entry->english, NULL) ||
        (accept_keyword(reader, "msgid_plural") && !skip_strings(reader))) {
        return false;
    }
    return accept_keyword(reader, "msgstr") ? read_translation(reader, entry)
                                            : refuse_keyword(reader, true);
}

static void entry_free(PoEntry *entry) {
    buffer_free(&entry->english);
    buffer_free(&entry->translation);
}

/* Takes the charset from an entry that is a header, and returns whether it is one. */
static bool read_header(PoReader *reader, const PoEntry *entry) {
    bool is_header = entry->end && entry->english.size == 0 && !entry->has_context;
    const char *name = is_header ? strstr(buffer_text(&entry->translation), "charset=") : NULL;
    if (name && !reader->is_utf8) {
        (void)sscanf(name, "charset=%39[A-Za-z0-9._-]", reader->charset);
    }
    return is_header;
}

/* The header gives the charset of the entries before it too. */
static void find_charset(PoReader *reader) {
    PoReader ahead = *reader;
    for (bool more = true; more && peek_token(&ahead);) {
        PoEntry entry = {0};
        more = read_entry(&ahead, &entry) && !read_header(reader, &entry);
        entry_free(&entry);
    }
}

/* A template's header has a placeholder for the charset, so UTF-8 is tried too. */
static bool decode(const PoReader *reader, Buffer *text) {
    return is_ascii(text->data) || utf8_convert(text, reader->charset, reader->error) ||
           utf8_convert(text, "UTF-8", reader->error) ||
           error_set(reader->error, "this is not {charset} text; save the file as UTF-8",
                     TEXT_ARG("charset", reader->charset));
}

static bool use_entry(PoReader *reader, PoEntry *entry, PoEntryHandler *handler, void *context) {
    if (read_header(reader, entry) || entry->is_fuzzy || entry->has_context ||
        entry->translation.size == 0) {
        return true;
    }
    if (!decode(reader, &entry->english) || !decode(reader, &entry->translation)) {
        reader->at = entry->end;
        return false;
    }
    handler(context, entry->english.data, entry->translation.data);
    return true;
}

bool po_read(const char *text, PoEntryHandler *handler, void *context, Error *error) {
    PoReader reader = {.at = text, .charset = "UTF-8", .error = error};
    /* A file that an editor has converted to UTF-8 still names its old charset. */
    reader.is_utf8 = !is_ascii(text) && is_valid(text, strlen(text), "UTF-8");
    find_charset(&reader);
    bool read = true;
    while (read && peek_token(&reader)) {
        PoEntry entry = {0};
        read = read_entry(&reader, &entry) && use_entry(&reader, &entry, handler, context);
        entry_free(&entry);
    }
    return read || error_prefix(error, "line {line}",
                                INT_ARG("line", text_place(text, (size_t)(reader.at - text)).line));
}
