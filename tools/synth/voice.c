#include "voice.h"

#include <math.h>

#include "base/hash.h"

enum {
    CYCLE_SIZE = 1024,
    CYCLE_HARMONICS_MAX = 48,
    BLOCK_SIZE = 16, /* samples between updates of pitch, filter and envelope */
    CONCERT_PITCH = 69,
    CONCERT_HZ = 440,
    HIGHEST_HZ = 13000, /* leaves room under half the sample rate for vibrato */
};

static const double VIBRATO_ONSET_SECONDS = 0.25;
static const double INAUDIBLE_DECAYS = 7; /* e to the -7 is -61 dB */

/* One cycle of a wave, with its first sample again at the end for interpolation. */
typedef struct Cycle {
    float samples[CYCLE_SIZE + 1];
} Cycle;

/* A state-variable filter in the trapezoidal form, which stays stable while it is swept. */
typedef struct Filter {
    float gain;
    float damping;
    float scale;
    float band_state;
    float low_state;
} Filter;

typedef struct Oscillator {
    const Layer *layer;
    const Cycle *sine;
    Cycle cycle;
    double hz;
    float phase; /* these two count cycles */
    float fm_phase;
    float step;
    float fm_depth;
    Random noise;
    Filter filter;
} Oscillator;

static double harmonic_strength(const Layer *layer, int harmonic) {
    if (layer->source == SOURCE_SINE) {
        return harmonic <= HARMONICS_MAX ? layer->harmonics[harmonic - 1] : 0;
    }
    return layer->source == SOURCE_SAW || harmonic % 2 ? 0.7 / harmonic : 0;
}

/* Sums only the harmonics that can be sampled, so that high notes do not alias. */
static void shape_cycle(Oscillator *oscillator) {
    for (int harmonic = 1; harmonic <= CYCLE_HARMONICS_MAX; harmonic++) {
        float strength = (float)harmonic_strength(oscillator->layer, harmonic);
        if (strength == 0 || harmonic * oscillator->hz > HIGHEST_HZ) {
            continue;
        }
        for (int i = 0; i <= CYCLE_SIZE; i++) {
            oscillator->cycle.samples[i] +=
                strength * oscillator->sine->samples[i * harmonic % CYCLE_SIZE];
        }
    }
}

/* `phase` is not negative. */
static float cycle_at(const Cycle *cycle, float phase) {
    float place = phase * CYCLE_SIZE;
    int whole = (int)place;
    const float *pair = &cycle->samples[whole % CYCLE_SIZE];
    return pair[0] + (pair[1] - pair[0]) * (place - (float)whole);
}

static double transposed(double hz, double semitones) {
    return fmin(hz * exp2(semitones / 12), HIGHEST_HZ);
}

static double filter_ratio(const Layer *layer) {
    return fmax(layer->lowpass, fmax(layer->bandpass, layer->highpass));
}

static void tune(Oscillator *oscillator, double time) {
    const Layer *layer = oscillator->layer;
    double wobble = sin(2 * M_PI * layer->rate * time) * fmin(time / VIBRATO_ONSET_SECONDS, 1);
    double hz = transposed(oscillator->hz, layer->bend * exp(-time / layer->glide) +
                                               layer->slide * time + layer->vibrato * wobble);
    oscillator->step = (float)(hz / SAMPLE_RATE);
    oscillator->fm_depth = (float)(layer->fm / (2 * M_PI) * exp(-time / layer->fm_decay));

    double cutoff =
        transposed(hz * filter_ratio(layer), layer->sweep * exp(-time / layer->sweep_time));
    Filter *filter = &oscillator->filter;
    filter->gain = (float)tan(M_PI * cutoff / SAMPLE_RATE);
    filter->damping = (float)(1 / layer->resonance);
    filter->scale = 1 / (1 + filter->gain * (filter->gain + filter->damping));
}

static float advanced(float phase, float step) {
    phase += step;
    return phase - (float)(int)phase;
}

static float oscillate(Oscillator *oscillator) {
    if (oscillator->layer->source == SOURCE_NOISE) {
        return (float)(random_next(&oscillator->noise) >> 40) / (1 << 23) - 1;
    }
    float phase = oscillator->phase = advanced(oscillator->phase, oscillator->step);
    if (oscillator->layer->fm > 0) {
        float step = oscillator->step * (float)oscillator->layer->fm_ratio;
        oscillator->fm_phase = advanced(oscillator->fm_phase, step);
        float whole_cycles = (float)((int)oscillator->fm_depth + 1);
        phase +=
            whole_cycles + oscillator->fm_depth * cycle_at(oscillator->sine, oscillator->fm_phase);
    }
    return cycle_at(&oscillator->cycle, phase);
}

static float filtered(Filter *filter, const Layer *layer, float sample) {
    float high = filter->scale * (sample - (filter->damping + filter->gain) * filter->band_state -
                                  filter->low_state);
    float band = filter->gain * high + filter->band_state;
    float low = filter->gain * band + filter->low_state;
    filter->band_state = band + filter->gain * high;
    filter->low_state = low + filter->gain * band;
    return layer->lowpass > 0 ? low : layer->bandpass > 0 ? band : high;
}

/* A layer that has died away is released early. */
static double release_time(const Layer *layer, double seconds) {
    double died_at = layer->attack + INAUDIBLE_DECAYS * layer->decay;
    return layer->sustain > 0 ? seconds : fmin(seconds, died_at);
}

static int block_count(const Layer *layer, double seconds) {
    return (int)ceil((release_time(layer, seconds) + layer->release) * SAMPLE_RATE / BLOCK_SIZE);
}

static double envelope(const Layer *layer, double time, double seconds) {
    double risen = fmin(time / layer->attack, 1);
    double decayed = exp(-fmax(time - layer->attack, 0) / layer->decay);
    double released = fmin(fmax(time - release_time(layer, seconds), 0) / layer->release, 1);
    double trembling = 1 - layer->tremolo * (1 - cos(2 * M_PI * layer->rate * time)) / 2;
    return layer->gain * risen * (layer->sustain + (1 - layer->sustain) * decayed) *
           (1 - released) * (1 - released) * trembling;
}

static void add_layer(Oscillator *oscillator, double seconds, float *out) {
    const Layer *layer = oscillator->layer;
    bool has_filter = filter_ratio(layer) > 0;
    int blocks = block_count(layer, seconds);
    double block_seconds = (double)BLOCK_SIZE / SAMPLE_RATE;
    float level = 0;
    for (int block = 0; block < blocks; block++) {
        tune(oscillator, block * block_seconds);
        float next_level = (float)envelope(layer, (block + 1) * block_seconds, seconds);
        float rise = (next_level - level) / BLOCK_SIZE;
        for (int i = 0; i < BLOCK_SIZE; i++) {
            float sample = oscillate(oscillator);
            if (layer->drive > 0) {
                sample = tanhf(sample * (float)layer->drive);
            }
            if (has_filter) {
                sample = filtered(&oscillator->filter, layer, sample);
            }
            *out++ += sample * (level + rise * (float)i);
        }
        level = next_level;
    }
}

Signal voice_render(const Instrument *instrument, int pitch, double seconds) {
    Cycle sine;
    for (int i = 0; i <= CYCLE_SIZE; i++) {
        sine.samples[i] = (float)sin(2 * M_PI * i / CYCLE_SIZE);
    }
    Signal signal = {0};
    for (int i = 0; i < instrument->layer_count; i++) {
        signal.count =
            max_int(signal.count, block_count(&instrument->layers[i], seconds) * BLOCK_SIZE);
    }
    signal.samples = memory_alloc(signal.count + 1, sizeof *signal.samples);
    for (int i = 0; i < instrument->layer_count; i++) {
        const Layer *layer = &instrument->layers[i];
        double hz = layer->hz > 0 ? layer->hz : transposed(CONCERT_HZ, pitch - CONCERT_PITCH);
        Oscillator oscillator = {
            .layer = layer, .sine = &sine, .hz = hz * layer->ratio, .noise = {hash_mix(pitch, i)}};
        shape_cycle(&oscillator);
        add_layer(&oscillator, seconds, signal.samples);
    }
    return signal;
}
