/* Randomness that depends on the place alone, so that any part of a map can be painted first. */
#pragma once

#include "paint/shape.h"

static inline uint32_t noise_hash(int x, int y, uint32_t seed) {
    uint32_t hash = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U + seed * 0xc2b2ae3dU;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 12) * 0x297a2d39U;
    return hash ^ hash >> 15;
}

/* From -1 to 1. */
static inline float noise_signed(int x, int y, uint32_t seed) {
    return (float)(noise_hash(x, y, seed) >> 16) / 32768 - 1;
}

/* Rounds down, and faster than floorf where that is a call. */
static inline int floor_to_int(float value) {
    int whole = (int)value;
    return whole - ((float)whole > value);
}

static inline float smooth_step(float share) {
    return share * share * (3 - 2 * share);
}

/* From -1 to 1, varying smoothly, with peaks and troughs about 1 apart. */
static inline float noise_smooth(float x, float y, uint32_t seed) {
    int left = floor_to_int(x);
    int top = floor_to_int(y);
    float across = smooth_step(x - (float)left);
    return mix_float(
        mix_float(noise_signed(left, top, seed), noise_signed(left + 1, top, seed), across),
        mix_float(noise_signed(left, top + 1, seed), noise_signed(left + 1, top + 1, seed), across),
        smooth_step(y - (float)top));
}
