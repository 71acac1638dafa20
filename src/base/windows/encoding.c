/* Windows has no iconv. It knows an encoding by the number of its code page. */
#include "base/encoding.h"

#include <string.h>
#include <windows.h>

#include "base/memory.h"

enum { ISO_8859_BEFORE_FIRST = 28590 };

static bool has_number_after(const char *name, const char *start, int *number) {
    return _strnicmp(name, start, strlen(start)) == 0 && text_to_int(name + strlen(start), number);
}

/* 0 for an unknown one. */
static int code_page_of(const char *encoding) {
    static const struct {
        const char *name;
        int number;
    } pages[] = {
        {"UTF-8", CP_UTF8}, {"UTF8", CP_UTF8}, {"ASCII", 20127},   {"US-ASCII", 20127},
        {"EUC-KR", 949},    {"UHC", 949},      {"SHIFT_JIS", 932}, {"EUC-JP", 20932},
        {"GB2312", 936},    {"GBK", 936},      {"GB18030", 54936}, {"BIG5", 950},
        {"KOI8-R", 20866},  {"KOI8-U", 21866}, {"LATIN1", 28591},
    };
    for (int i = 0; i < COUNT_OF(pages); i++) {
        if (text_equal_any_case(encoding, pages[i].name)) {
            return pages[i].number;
        }
    }
    int number = 0;
    if (has_number_after(encoding, "ISO-8859-", &number)) {
        return ISO_8859_BEFORE_FIRST + number;
    }
    bool is_numbered = has_number_after(encoding, "CP", &number) ||
                       has_number_after(encoding, "WINDOWS-", &number);
    return is_numbered ? number : 0;
}

static bool add_units(const wchar_t *units, int count, Buffer *out) {
    char *text = memory_alloc(count, 3);
    int size = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, count, text, 3 * count,
                                   NULL, NULL);
    buffer_add(out, text, size);
    free(text);
    return size > 0;
}

/* Both of these go a line at a time, so that what is added ends before the line that is wrong. */
static bool from_utf16(const uint8_t *bytes, size_t size, Buffer *out) {
    wchar_t *line = memory_alloc(size / 2, sizeof *line);
    bool high_first = size > 0 && bytes[0] == 0xfe;
    bool done = true;
    int count = 0;
    for (size_t at = 2; done && at + 1 < size; at += 2) {
        line[count++] = (wchar_t)(bytes[at + !high_first] << 8 | bytes[at + high_first]);
        if (line[count - 1] == '\n' || at + 3 >= size) {
            done = add_units(line, count, out);
            count = 0;
        }
    }
    free(line);
    return done;
}

static bool from_code_page(int page, const char *bytes, size_t size, Buffer *out) {
    wchar_t *units = memory_alloc(size, sizeof *units);
    bool done = true;
    for (const char *end = bytes + size; done && bytes < end;) {
        const char *newline = memchr(bytes, '\n', end - bytes);
        int length = (int)((newline ? newline + 1 : end) - bytes);
        int count = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, length, units, length);
        done = count > 0 && add_units(units, count, out);
        bytes += length;
    }
    free(units);
    return done;
}

bool encoding_to_utf8(const char *encoding, const char *bytes, size_t size, Buffer *out) {
    if (text_equal_any_case(encoding, "UTF-16")) {
        return from_utf16((const uint8_t *)bytes, size, out);
    }
    int page = code_page_of(encoding);
    return page > 0 && from_code_page(page, bytes, size, out);
}
