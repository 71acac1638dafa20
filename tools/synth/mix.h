/* Mixes the notes of a piece into stereo sound, with reverberation. */
#pragma once

#include "voice.h"

enum { CHANNELS = 2 };

typedef struct Frame {
    float channels[CHANNELS];
} Frame;

/* Free `frames` when done. */
typedef struct Mix {
    Frame *frames;
    int count;
} Mix;

/* An effect runs on until it has died away. What rings past the end of a loop is added to its
 * start, so the seam sounds like any other moment. */
Mix mix_piece(const Score *score, const Composition *piece);
