/* The colour of a layer's surface at one point. For ground.c, which inlines it in its loop. */
#pragma once

#include "paint/look.h"
#include "paint/noise.h"

typedef struct Sample {
    Spot at;     /* in units */
    float tone;  /* broad noise, -1 to 1 */
    float grain; /* fine noise, -1 to 1 */
    float scale; /* pixels to a unit, which sets how sharp an edge is */
} Sample;

enum { STONE_WIDTH = 32, STONE_HEIGHT = 32 };

/* Gives `to` where `depth`, in units, is above zero and `from` below, with an anti-aliased edge. */
static inline Pixel pattern_step(Pixel from, Pixel to, float depth, const Sample *sample) {
    return pixel_mix(from, to, (int)(shape_coverage(depth * sample->scale) * 256));
}

/* How far, in units, a point with that tone is inside a light or a dark patch. */
static inline float pattern_tone_depth(float tone) {
    return (fabsf(tone) - 0.22F) * 45;
}

static inline Pixel pattern_tones(const Pixel *tones, const Sample *sample) {
    return pattern_step(tones[1], sample->tone > 0 ? tones[0] : tones[2],
                        pattern_tone_depth(sample->tone), sample);
}

/* The middle of the slab that a point lies on. Every other row is set off by half a slab. */
static inline Spot pattern_stone_centre(Spot at) {
    int row = floor_to_int(at.y / STONE_HEIGHT);
    float shift = row & 1 ? 0.25F : 0.75F;
    return (Spot){((float)floor_to_int(at.x / STONE_WIDTH + shift) + 0.5F - shift) * STONE_WIDTH,
                  ((float)row + 0.5F) * STONE_HEIGHT};
}

static inline Pixel pattern_stones(const Pixel *tones, const Sample *sample) {
    Spot centre = pattern_stone_centre(sample->at);
    Spot off = {sample->at.x - centre.x, sample->at.y - centre.y};
    uint32_t hash = noise_hash((int)centre.x, (int)centre.y, 0);
    Pixel slab = pixel_mix(tones[hash % 3], tones[1], (int)(hash >> 25));
    slab = pattern_step(slab, pixel_mix(slab, 0xffffff, 70), -off.y - 11.5F, sample);
    slab = pattern_step(slab, pixel_mix(slab, tones[3], 80), off.y - 11.5F, sample);
    float depth = shape_corner_depth(STONE_WIDTH / 2.0F - fabsf(off.x),
                                     STONE_HEIGHT / 2.0F - fabsf(off.y), 6);
    return pattern_step(tones[3], slab, depth - 1.1F + sample->grain * 0.5F, sample);
}

static inline Pixel pattern_crops(const Pixel *tones, const Sample *sample) {
    const float row_height = 16;
    const float stalk_width = 5;
    int stalk = floor_to_int(sample->at.x / stalk_width);
    float from_tip = fabsf(sample->at.x / stalk_width - (float)stalk - 0.5F);
    float rows = (sample->at.y - from_tip * 9 + sample->grain * 2) / row_height;
    int row = floor_to_int(rows);
    float down = (rows - (float)row) * row_height;
    Pixel tip = pixel_mix(tones[0], tones[1], (int)(noise_hash(stalk, row, 0) >> 25));
    Pixel colour = pattern_step(tip, tones[1], (down - 6) / 3, sample);
    colour = pattern_step(colour, tones[2], (down - 11) / 3, sample);
    return pattern_step(colour, tones[3], (down - 14) / 2, sample);
}

static inline Pixel pattern_crust(const Pixel *tones, const Sample *sample) {
    float from_vein = fabsf(sample->grain + sample->tone * 0.4F) * 16;
    Pixel colour = pattern_step(tones[0], tones[1], (from_vein - 1.2F) / 1.5F, sample);
    colour = pattern_step(colour, tones[2], (from_vein - 5) / 2, sample);
    return pattern_step(colour, tones[3], from_vein - 9.5F, sample);
}

static inline Pixel pattern_cliff(const Pixel *tones, const Sample *sample) {
    float streak = noise_smooth(sample->at.x / 9 + sample->grain * 0.3F, sample->at.y / 60, 0);
    return pattern_step(tones[1], streak > 0 ? tones[0] : tones[2], (fabsf(streak) - 0.25F) * 8,
                        sample);
}

/* Each square of a lattice holds one point, and a plate is all that lies nearest to a point. */
static inline Pixel pattern_plates(const Pixel *tones, const Sample *sample) {
    const float spacing = 27;
    Spot at = {(sample->at.x + sample->grain * 2) / spacing, sample->at.y / spacing};
    float nearest = INFINITY;
    float second = INFINITY;
    uint32_t plate = 0;
    for (int i = 0; i < 9; i++) {
        int column = floor_to_int(at.x) + i % 3 - 1;
        int row = floor_to_int(at.y) + i / 3 - 1;
        uint32_t hash = noise_hash(column, row, 0);
        float x = (float)column + (float)(hash & 0xff) / 256 - at.x;
        float y = (float)row + (float)(hash >> 8 & 0xff) / 256 - at.y;
        float squared = x * x + y * y;
        second = fminf(second, fmaxf(squared, nearest));
        plate = squared < nearest ? hash : plate;
        nearest = fminf(nearest, squared);
    }
    float from_crack = (sqrtf(second) - sqrtf(nearest)) * spacing / 2;
    Pixel face = tones[(plate >> 16) % 3];
    face = pattern_step(pixel_mix(face, tones[3], 56), face, from_crack - 2.6F, sample);
    return pattern_step(tones[3], face, from_crack - 0.7F - sample->grain * 0.5F, sample);
}

static inline Pixel pattern_colour(const GroundLayer *layer, const Sample *sample) {
    switch (layer->pattern) {
    case PATTERN_STONES:
        return pattern_stones(layer->tones, sample);
    case PATTERN_CROPS:
        return pattern_crops(layer->tones, sample);
    case PATTERN_CRUST:
        return pattern_crust(layer->tones, sample);
    case PATTERN_CLIFF:
        return pattern_cliff(layer->tones, sample);
    case PATTERN_PLATES:
        return pattern_plates(layer->tones, sample);
    case PATTERN_NONE:
    case PATTERN_TONES:
        break;
    }
    return pattern_tones(layer->tones, sample);
}
