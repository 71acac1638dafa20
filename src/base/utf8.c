#include "base/utf8.h"

#include <string.h>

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

static uint32_t utf16_unit(const unsigned char *bytes, bool big_endian) {
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

static void convert_utf16(Buffer *buffer, bool big_endian) {
    const unsigned char *bytes = (const unsigned char *)buffer->data;
    Buffer converted = {0};
    for (size_t at = 0; at + 1 < buffer->size; at += 2) {
        uint32_t character = utf16_unit(bytes + at, big_endian);
        uint32_t next = at + 3 < buffer->size ? utf16_unit(bytes + at + 2, big_endian) : 0;
        if ((character & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            character = 0x10000 + ((character & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        }
        char encoded[UTF8_BYTES_MAX];
        buffer_add(&converted, encoded, utf8_encode(character, encoded));
    }
    buffer_free(buffer);
    *buffer = converted;
}

static bool check_is_text(const Buffer *buffer, Error *error) {
    int line = 1;
    for (const char *at = buffer->data, *end = at + buffer->size; at < end;) {
        const char *start = at;
        uint32_t character = utf8_next(&at);
        if (character == 0 || (character == UTF8_REPLACEMENT && at == start + 1)) {
            return error_set(error, "line {line}: this is not UTF-8 text; save the file as UTF-8",
                             INT_ARG("line", line));
        }
        line += character == '\n';
    }
    return true;
}

bool utf8_normalise(Buffer *buffer, Error *error) {
    if (buffer->size >= 2) {
        /* Without a mark, UTF-16 still shows by the zero half of its first, ASCII, character. */
        uint32_t first = utf16_unit((const unsigned char *)buffer->data, true);
        bool big = first == 0xfeff || (first > 0 && first < 0x80);
        bool little = first == 0xfffe || (first > 0 && (first & 0x80ff) == 0);
        if (big || little) {
            convert_utf16(buffer, big);
        }
    }
    buffer_add(buffer, "", 0);
    if (strncmp(buffer->data, "\xef\xbb\xbf", 3) == 0) {
        buffer->size -= 3;
        memmove(buffer->data, buffer->data + 3, buffer->size + 1);
    }
    return check_is_text(buffer, error);
}
