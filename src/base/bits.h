/* Sets of up to 64 things, as the bits of one word. */
#pragma once

#include "base/common.h"

/* The index of the lowest set bit. `bits` must not be 0. */
static inline int lowest_wide_bit(uint64_t bits) {
    return (uint32_t)bits ? lowest_bit((uint32_t)bits) : 32 + lowest_bit((uint32_t)(bits >> 32));
}

/* Adds neighbouring bits, then pairs, then nibbles; the product sums the bytes. */
static inline int count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (int)(bits * 0x0101010101010101U >> 56);
}
