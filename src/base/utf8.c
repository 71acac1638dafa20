#include "base/utf8.h"

#include <string.h>

#include "base/encoding.h"

static int sequence_length(unsigned char first) {
    return first < 0xc0 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
}

static bool is_continuation(unsigned char byte) {
    return (byte & 0xc0) == 0x80;
}

static bool is_surrogate(uint32_t unit) {
    return unit >= 0xd800 && unit < 0xe000;
}

uint32_t utf8_next(const char **text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += bytes[0] != 0;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    int length = sequence_length(bytes[0]);
    if (length == 1 || bytes[0] > 0xf4) {
        return UTF8_REPLACEMENT;
    }
    uint32_t character = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if (!is_continuation(bytes[i])) {
            return UTF8_REPLACEMENT;
        }
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    if (character < least[length] || character > 0x10ffff || is_surrogate(character)) {
        return UTF8_REPLACEMENT;
    }
    *text += length - 1;
    return character;
}

int utf8_encode(uint32_t character, char out[UTF8_BYTES_MAX]) {
    static const unsigned char marks[] = {0, 0, 0xc0, 0xe0, 0xf0};
    int length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    out[0] = (char)(marks[length] | character);
    return length;
}

size_t utf8_whole_length(const char *text, size_t length) {
    for (size_t back = 1; back <= length && back <= UTF8_BYTES_MAX; back++) {
        unsigned char byte = (unsigned char)text[length - back];
        if (!is_continuation(byte)) {
            return (size_t)sequence_length(byte) > back ? length - back : length;
        }
    }
    return length;
}

bool utf8_convert(Buffer *buffer, const char *encoding, Error *error) {
    const char *bytes = buffer_text(buffer);
    size_t mark = strncmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    size_t size = buffer->size - mark;
    if (strncmp(bytes, "\xff\xfe", 2) == 0 || strncmp(bytes, "\xfe\xff", 2) == 0) {
        encoding = "UTF-16";
        size -= size % 2; /* a tool may have appended a newline of one byte */
    }
    Buffer text = {0};
    buffer_add(&text, "", 0);
    if (encoding_to_utf8(encoding, bytes + mark, size, &text) && strlen(text.data) == text.size) {
        buffer_free(buffer);
        *buffer = text;
        return true;
    }
    int line = text_place(text.data, text.size).line;
    buffer_free(&text);
    return error_set(error, "line {line}: this is not UTF-8 text; save the file as UTF-8",
                     INT_ARG("line", line));
}
