/* The small shapes that particle effects are made of. */
#pragma once

#include "paint/image.h"

typedef enum MoteShape {
    MOTE_NONE,
    MOTE_GLOW,
    MOTE_PUFF,
    MOTE_BUBBLE,
    MOTE_RING, /* lying on the ground */
    MOTE_WAVELET,
    MOTE_FLAME, /* from here on they are outlined polygons that point up */
    MOTE_DROP,
    MOTE_LEAF,
    MOTE_STAR,
    MOTE_BURST,
    MOTE_SHARD,
    MOTE_BOLT,
    MOTE_SLASH,
    MOTE_PLUS,
    MOTE_CHEVRON,
    MOTE_SHIELD,
    MOTE_SHAPE_COUNT,
} MoteShape;

typedef struct Mote {
    MoteShape shape;
    Pixel colour;
    Pixel core; /* of a smaller copy inside it; 0 for none */
} Mote;

/* A new image, `size` square, turned clockwise. */
Image mote_paint(Mote mote, int size, int degrees);
