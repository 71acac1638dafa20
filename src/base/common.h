/* Macros and integer helpers that every module uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __MINGW32__ /* where plain printf means Microsoft's */
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

/* Marks a string for the catalogues without translating it. The code that shows it does that. */
#define N_(text) text

/* The index that means "none". */
enum { NONE = -1 };

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

/* Both ends included. */
static inline bool in_range(int value, int low, int high) {
    return value >= low && value <= high;
}

/* The index of the lowest set bit. `bits` must not be 0. */
static inline int lowest_bit(unsigned bits) {
#ifdef __GNUC__
    return __builtin_ctz(bits);
#else
    int place = 0;
    while (!(bits >> place & 1)) {
        place++;
    }
    return place;
#endif
}
