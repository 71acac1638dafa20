/* Instruments and sounds, read from text scores. docs/sound.md describes the format. */
#pragma once

#include "base/memory.h"
#include "statement.h"

enum { LAYERS_MAX = 6, HARMONICS_MAX = 16, SOUND_SECONDS_MAX = 600 };

typedef enum Source { SOURCE_SINE, SOURCE_SAW, SOURCE_SQUARE, SOURCE_NOISE } Source;

/* One oscillator, with its filter and envelope. Times are in seconds, intervals in semitones. */
typedef struct Layer {
    Source source;
    double harmonics[HARMONICS_MAX]; /* of a sine: the strength of each multiple of the pitch */
    double gain;
    double hz;    /* a fixed pitch; 0 follows the note */
    double ratio; /* multiplies the pitch */
    double attack;
    double decay; /* the time constant of the fall toward `sustain` */
    double sustain;
    double release;
    double bend; /* the pitch offset at the start; `glide` is its time constant */
    double glide;
    double slide; /* semitones a second */
    double vibrato;
    double tremolo;
    double rate; /* of the vibrato and the tremolo, in Hz */
    double fm;   /* depth, in radians */
    double fm_ratio;
    double fm_decay;
    double lowpass; /* these three cutoffs are multiples of the pitch; 0 for none */
    double bandpass;
    double highpass;
    double resonance;
    double sweep; /* the cutoff's offset at the start; it decays over `sweep_time` */
    double sweep_time;
    double drive;
} Layer;

typedef struct Instrument {
    const char *name;
    Layer layers[LAYERS_MAX];
    int layer_count;
} Instrument;

typedef struct Note {
    int instrument;
    int pitch;    /* in semitones; 69 is the A at 440 Hz */
    double start; /* these two in beats */
    double length;
    double gain;
    double pan; /* from -1, the left, to 1 */
} Note;

typedef struct Chord {
    double end; /* in beats */
    int root;   /* 0 is C */
    int tones;  /* bit n: the note n semitones above C belongs to it */
} Chord;

/* An effect or a piece of music. */
typedef struct Composition {
    const char *name;
    double tempo; /* beats a minute */
    double meter; /* beats a bar */
    double room;  /* how much reverberation */
    double level; /* decibels above the usual loudness */
    bool loops;
    double beats;
    ARRAY(Chord) harmony;
    ARRAY(Note) notes;
} Composition;

/* All zeros is an empty score. */
typedef struct Score {
    Arena arena;
    ARRAY(Instrument) instruments;
    ARRAY(Statement) phrases;
    ARRAY(Composition) pieces;
} Score;

/* Adds to the score, so a text may use the instruments and phrases of those read before it. */
bool score_read(Score *score, const char *file, const char *text, Error *error);
void score_free(Score *score);
