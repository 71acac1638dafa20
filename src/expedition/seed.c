#include "expedition/seed.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

/* The game's own look like K7QM-2XPD, with no letter that could be taken for a digit. */
enum { HALF_LENGTH = 4, MADE_LENGTH = 2 * HALF_LENGTH + 1, CODE_DIGITS_MAX = FEATS_MAX / 4 };

const char *seed_read(const char *text, Seed *out) {
    char *copy = memory_copy_text(text);
    char *trimmed = text_trim(copy);
    const char *refusal = !*trimmed                           ? N_("Type a word or a number.")
                          : strlen(trimmed) >= SEED_TEXT_SIZE ? N_("That seed is too long.")
                                                              : NULL;
    for (char *at = trimmed; *at; at++) {
        *at = (char)(in_range(*at, 'a', 'z') ? *at - 'a' + 'A' : *at);
    }
    *out = (Seed){""};
    text_copy(out->text, sizeof out->text, refusal ? "" : trimmed);
    free(copy);
    return refusal;
}

Seed seed_random(uint64_t entropy, FeatSet lacking) {
    static const char symbols[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    Random random = {entropy};
    Seed seed = {""};
    for (int i = 0; i < MADE_LENGTH; i++) {
        seed.text[i] = symbols[random_below(&random, COUNT_OF(symbols) - 1)];
    }
    seed.text[HALF_LENGTH] = '-';
    if (lacking) {
        text_format(seed.text + MADE_LENGTH, sizeof seed.text - MADE_LENGTH, ".%" PRIX64, lacking);
    }
    return seed;
}

Seed seed_daily(int year, int month, int day) {
    Seed seed = {""};
    text_format(seed.text, sizeof seed.text, "%04d-%02d-%02d", year, month, day);
    return seed;
}

uint64_t seed_number(const Seed *seed) {
    return hash_text(0, seed->text);
}

FeatSet seed_lacking(const Seed *seed) {
    const char *dot = strchr(seed->text, '.');
    if (dot != seed->text + MADE_LENGTH || seed->text[HALF_LENGTH] != '-') {
        return 0;
    }
    size_t digits = strspn(dot + 1, "0123456789ABCDEF");
    return digits <= CODE_DIGITS_MAX && !dot[1 + digits] ? strtoull(dot + 1, NULL, 16) : 0;
}
