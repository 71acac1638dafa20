/* The small shapes that particle effects are made of. */
#pragma once

#include "paint/image.h"

typedef enum ParticleShape {
    PARTICLE_NONE,
    PARTICLE_GLOW,
    PARTICLE_PUFF,
    PARTICLE_BUBBLE,
    PARTICLE_RING, /* lying on the ground */
    PARTICLE_WAVELET,
    PARTICLE_FLAME, /* from here on they are outlined polygons that point up */
    PARTICLE_DROP,
    PARTICLE_LEAF,
    PARTICLE_STAR,
    PARTICLE_BURST,
    PARTICLE_SHARD,
    PARTICLE_BOLT,
    PARTICLE_SLASH,
    PARTICLE_PLUS,
    PARTICLE_CHEVRON,
    PARTICLE_SHIELD,
    PARTICLE_SHAPE_COUNT,
} ParticleShape;

typedef struct Particle {
    ParticleShape shape;
    Pixel colour;
    Pixel core; /* of a smaller copy inside it; 0 for none */
} Particle;

/* A new image, `size` square, turned clockwise. */
Image particle_paint(Particle particle, int size, int degrees);
