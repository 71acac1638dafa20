#include "base/template.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

typedef enum Ending { ENDING_CONSONANT, ENDING_VOWEL, ENDING_UNKNOWN, ENDING_RIEUL } Ending;

enum { HANGUL_FIRST = 0xac00, HANGUL_LAST = 0xd7a3, HANGUL_FINALS = 28, FINAL_RIEUL = 8 };

/* Each particle's forms, indexed by Ending. A name in another script gets the double form. */
static const char *const particles[][4] = {
    {"이", "가", "이(가)", "이"}, {"은", "는", "은(는)", "은"},   {"을", "를", "을(를)", "을"},
    {"과", "와", "과(와)", "과"}, {"으로", "로", "(으)로", "로"},
};

static Ending ending_of(const char *text) {
    /* How the digits are read aloud. */
    static const uint32_t digits[] = {U'영', U'일', U'이', U'삼', U'사',
                                      U'오', U'육', U'칠', U'팔', U'구'};
    uint32_t last = 0;
    while (*text) {
        last = utf8_next(&text);
    }
    if (last >= '0' && last <= '9') {
        last = digits[last - '0'];
    }
    if (last < HANGUL_FIRST || last > HANGUL_LAST) {
        return ENDING_UNKNOWN;
    }
    uint32_t final = (last - HANGUL_FIRST) % HANGUL_FINALS;
    return final == 0 ? ENDING_VOWEL : final == FINAL_RIEUL ? ENDING_RIEUL : ENDING_CONSONANT;
}

static bool span_equals(const char *start, size_t length, const char *word) {
    return strlen(word) == length && memcmp(start, word, length) == 0;
}

static void add_particle(Buffer *out, const char *value, const char *asked, size_t length) {
    for (int i = 0; i < COUNT_OF(particles); i++) {
        if (span_equals(asked, length, particles[i][ENDING_CONSONANT]) ||
            span_equals(asked, length, particles[i][ENDING_VOWEL])) {
            buffer_add_text(out, particles[i][ending_of(value)]);
            return;
        }
    }
    buffer_add(out, asked, length);
}

/* `inside` is the text between the braces. Returns false if it names no argument. */
static bool add_value(Buffer *out, const char *inside, size_t length, const Arg *args) {
    size_t name_length = strcspn(inside, ":}");
    for (const Arg *arg = args; arg && arg->name; arg++) {
        if (span_equals(inside, name_length, arg->name)) {
            char number[16];
            text_format(number, sizeof number, "%d", arg->number);
            const char *value = arg->text ? arg->text : number;
            buffer_add_text(out, value);
            if (name_length < length) {
                add_particle(out, value, inside + name_length + 1, length - name_length - 1);
            }
            return true;
        }
    }
    return false;
}

void template_fill(char *out, size_t size, const char *pattern, const Arg *args) {
    Buffer filled = {0};
    while (*pattern) {
        const char *close = *pattern == '{' ? strchr(pattern, '}') : NULL;
        if (close && add_value(&filled, pattern + 1, close - pattern - 1, args)) {
            pattern = close + 1;
        } else {
            size_t plain = 1 + strcspn(pattern + 1, "{");
            buffer_add(&filled, pattern, plain);
            pattern += plain;
        }
    }
    text_copy(out, size, buffer_text(&filled));
    buffer_free(&filled);
}
