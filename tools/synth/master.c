#include "master.h"

#include <math.h>

enum {
    MOMENT_FRAMES = SAMPLE_RATE / 10,
    FADE_FRAMES = SAMPLE_RATE / 100,
    SAMPLE_BYTES = 2,
    FRAME_BYTES = CHANNELS * SAMPLE_BYTES,
    WAV_HEADER_BYTES = 44,
    WAV_FORMAT_BYTES = 16,
    WAV_PCM = 1,
};

typedef struct Loudness {
    double decibels;
    double ceiling;
} Loudness;

static const Loudness EFFECT_TARGET = {-19, 0.58};
static const Loudness MUSIC_TARGET = {-24, 0.40};
static const double LIMITER_KNEE = 0.7; /* as a share of the ceiling */
static const double SILENCE = 0.0005;

/* Weights sound roughly as the ear and ITU-R BS.1770 do: less deep bass, and more treble. */
typedef struct Weighting {
    double bass;
    double below_treble;
} Weighting;

static double weighted(Weighting *weighting, double sample) {
    const double bass_step = 2 * M_PI * 60 / SAMPLE_RATE;
    const double treble_step = 1 - exp(-2 * M_PI * 1900 / SAMPLE_RATE);
    weighting->bass += bass_step * (sample - weighting->bass);
    sample -= weighting->bass;
    weighting->below_treble += treble_step * (sample - weighting->below_treble);
    return sample + 0.7 * (sample - weighting->below_treble);
}

/* The weighted amplitude of the loudest stretch of `window` frames. */
static double loudest_stretch(Mix mix, int window) {
    double *energy_before = memory_alloc(mix.count + 1, sizeof *energy_before);
    Weighting weightings[CHANNELS] = {0};
    double most = 0;
    for (int at = 0; at < mix.count; at++) {
        double energy = energy_before[at];
        for (int channel = 0; channel < CHANNELS; channel++) {
            double sample = weighted(&weightings[channel], mix.frames[at].channels[channel]);
            energy += sample * sample;
        }
        energy_before[at + 1] = energy;
        most = fmax(most, energy - energy_before[max_int(at + 1 - window, 0)]);
    }
    free(energy_before);
    return sqrt(most / window / CHANNELS);
}

/* Rounds off the peaks. It keeps no state, so it treats the seam of a loop like any other place. */
static double limited(double sample, double ceiling) {
    double knee = LIMITER_KNEE * ceiling;
    if (fabs(sample) <= knee) {
        return sample;
    }
    double headroom = ceiling - knee;
    return copysign(knee + headroom * tanh((fabs(sample) - knee) / headroom), sample);
}

static int audible_frames(Mix mix, double gain) {
    int count = mix.count;
    while (count > 0 && gain * fabsf(mix.frames[count - 1].channels[0]) < SILENCE &&
           gain * fabsf(mix.frames[count - 1].channels[1]) < SILENCE) {
        count--;
    }
    return min_int(count + FADE_FRAMES, mix.count);
}

static void add_integer(Buffer *out, uint32_t value, size_t size) {
    const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                             (uint8_t)(value >> 24)};
    buffer_add(out, bytes, size);
}

static void add_header(Buffer *out, int frames) {
    buffer_add_text(out, "RIFF");
    add_integer(out, WAV_HEADER_BYTES - 8 + frames * FRAME_BYTES, 4);
    buffer_add_text(out, "WAVEfmt ");
    add_integer(out, WAV_FORMAT_BYTES, 4);
    add_integer(out, WAV_PCM, 2);
    add_integer(out, CHANNELS, 2);
    add_integer(out, SAMPLE_RATE, 4);
    add_integer(out, SAMPLE_RATE * FRAME_BYTES, 4);
    add_integer(out, FRAME_BYTES, 2);
    add_integer(out, SAMPLE_BYTES * 8, 2);
    buffer_add_text(out, "data");
    add_integer(out, frames * FRAME_BYTES, 4);
}

void master_to_wav(const Composition *piece, Mix mix, Buffer *out) {
    Loudness target = piece->loops ? MUSIC_TARGET : EFFECT_TARGET;
    double loudness = loudest_stretch(mix, piece->loops ? mix.count : MOMENT_FRAMES);
    double gain = loudness > 0 ? pow(10, (target.decibels + piece->level) / 20) / loudness : 0;
    int count = piece->loops ? mix.count : audible_frames(mix, gain);
    add_header(out, count);
    for (int at = 0; at < count; at++) {
        double fade = piece->loops ? 1 : fmin((double)(count - 1 - at) / FADE_FRAMES, 1);
        uint32_t frame = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            double sample = limited(mix.frames[at].channels[channel] * gain, target.ceiling);
            frame |= (uint32_t)(uint16_t)lround(sample * fade * INT16_MAX) << 16 * channel;
        }
        add_integer(out, frame, FRAME_BYTES);
    }
}
