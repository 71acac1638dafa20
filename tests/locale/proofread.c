#include "proofread.h"

#include <string.h>

#include "base/utf8.h"

static bool has_placeholder(const char *text, const char *name, size_t length) {
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        if (strcspn(open + 1, ":}") == length && memcmp(open + 1, name, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_placeholders_of(const char *text, const char *model) {
    for (const char *open = strchr(model, '{'); open; open = strchr(open + 1, '{')) {
        bool is_closed = open[1 + strcspn(open + 1, "{}")] == '}';
        if (!is_closed || !has_placeholder(text, open + 1, strcspn(open + 1, ":}"))) {
            return false;
        }
    }
    return true;
}

bool placeholders_match(const char *english, const char *translation) {
    return has_placeholders_of(english, translation) && has_placeholders_of(translation, english);
}

static bool is_among(uint32_t character, const char *characters) {
    while (*characters) {
        if (utf8_next(&characters) == character) {
            return true;
        }
    }
    return false;
}

bool has_bare_particle(const char *translation) {
    for (const char *after = strchr(translation, '}'); after; after = strchr(after, '}')) {
        uint32_t next;
        after++;
        do {
            next = utf8_next(&after);
        } while (is_among(next, "\"'”’)」"));
        if (is_among(next, "이가은는을를과와으로")) {
            return true;
        }
    }
    return false;
}

uint32_t missing_glyph(Fonts *fonts, const char *text) {
    while (*text) {
        uint32_t character = utf8_next(&text);
        for (Face face = 0; character != '\n' && face < FACE_COUNT; face++) {
            if (!font_has_glyph(fonts, face, character)) {
                return character;
            }
        }
    }
    return 0;
}
