/* The sound of one note. */
#pragma once

#include "score.h"

enum { SAMPLE_RATE = 32000 };

/* One channel. Free `samples` when done. */
typedef struct Signal {
    float *samples;
    int count;
} Signal;

/* Held for `seconds`, and then released. It starts and ends in silence. */
Signal voice_render(const Instrument *instrument, int pitch, double seconds);
