/* The few small things that every module uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

/* Marks a string for the catalogues where it is written; whoever shows it translates it. */
#define N_(text) text

/* An index that refers to nothing. */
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

/* The place of the lowest bit that is set; there must be one. */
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
