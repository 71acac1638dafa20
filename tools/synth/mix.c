#include "mix.h"

#include <math.h>

enum { ROOM_LINES = 8, ROOM_LINE_SIZE = 4096, TAIL_FRAMES = 3 * SAMPLE_RATE };

static const double ROOM_SECONDS_LEAST = 0.5; /* to fall by 60 dB */
static const double ROOM_SECONDS_MORE = 2.4;
static const float ROOM_BRIGHTNESS = 0.55F;

typedef struct RenderedNote {
    const Note *note;
    Signal signal;
} RenderedNote;

/* Music repeats its notes, so each distinct one is rendered once. */
typedef ARRAY(RenderedNote) NoteCache;

static int frames_in(const Composition *piece, double beats) {
    return (int)lround(beats * 60 / piece->tempo * SAMPLE_RATE);
}

static Signal render_note(NoteCache *cache, const Score *score, const Composition *piece,
                          const Note *note) {
    for (int i = 0; i < cache->count; i++) {
        const Note *known = cache->items[i].note;
        if (known->instrument == note->instrument && known->pitch == note->pitch &&
            known->length == note->length) {
            return cache->items[i].signal;
        }
    }
    Signal signal = voice_render(&score->instruments.items[note->instrument], note->pitch,
                                 note->length * 60 / piece->tempo);
    ARRAY_PUSH(cache, (RenderedNote){note, signal});
    return signal;
}

static void add_note(Frame *frames, const Note *note, Signal signal) {
    double angle = (note->pan + 1) * M_PI / 4;
    float left = (float)(note->gain * cos(angle));
    float right = (float)(note->gain * sin(angle));
    for (int i = 0; i < signal.count; i++) {
        frames[i].channels[0] += left * signal.samples[i];
        frames[i].channels[1] += right * signal.samples[i];
    }
}

static Mix mix_notes(const Score *score, const Composition *piece) {
    NoteCache cache = {0};
    int end = frames_in(piece, piece->beats);
    for (int i = 0; i < piece->notes.count; i++) {
        const Note *note = &piece->notes.items[i];
        Signal signal = render_note(&cache, score, piece, note);
        end = max_int(end, frames_in(piece, note->start) + signal.count);
    }
    Mix mix = {memory_alloc(end + TAIL_FRAMES, sizeof(Frame)), end + TAIL_FRAMES};
    for (int i = 0; i < piece->notes.count; i++) {
        const Note *note = &piece->notes.items[i];
        add_note(mix.frames + frames_in(piece, note->start), note,
                 render_note(&cache, score, piece, note));
    }
    for (int i = 0; i < cache.count; i++) {
        free(cache.items[i].signal.samples);
    }
    free(cache.items);
    return mix;
}

typedef struct DelayLine {
    float samples[ROOM_LINE_SIZE];
    float echo;
    float feedback;
} DelayLine;

/* A feedback delay network: lines of prime lengths that feed each other through a Householder
 * reflection, and lose their highs on the way. Even lines belong to the left, odd to the right. */
static void add_room(Mix mix, double room) {
    static const int lengths[ROOM_LINES] = {743, 947, 1181, 1409, 1667, 1949, 2281, 2689};
    DelayLine *lines = memory_alloc(ROOM_LINES, sizeof *lines);
    double fade_frames = (ROOM_SECONDS_LEAST + ROOM_SECONDS_MORE * room) * SAMPLE_RATE;
    for (int i = 0; i < ROOM_LINES; i++) {
        lines[i].feedback = (float)pow(0.001, lengths[i] / fade_frames);
    }
    float wet = (float)room / 2;
    for (int at = 0; at < mix.count; at++) {
        Frame dry = mix.frames[at];
        float sum = 0;
        for (int i = 0; i < ROOM_LINES; i++) {
            float heard = lines[i].samples[at % ROOM_LINE_SIZE] * lines[i].feedback;
            lines[i].echo += ROOM_BRIGHTNESS * (heard - lines[i].echo);
            sum += lines[i].echo;
        }
        for (int i = 0; i < ROOM_LINES; i++) {
            lines[i].samples[(at + lengths[i]) % ROOM_LINE_SIZE] =
                dry.channels[i % CHANNELS] + lines[i].echo - sum * 2 / ROOM_LINES;
            mix.frames[at].channels[i % CHANNELS] += (i & 2 ? wet : -wet) * lines[i].echo;
        }
    }
    free(lines);
}

static void fold_into_loop(Mix *mix, int length) {
    for (int at = length; at < mix->count; at++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            mix->frames[at % length].channels[channel] += mix->frames[at].channels[channel];
        }
    }
    mix->count = length;
}

Mix mix_piece(const Score *score, const Composition *piece) {
    Mix mix = mix_notes(score, piece);
    add_room(mix, piece->room);
    if (piece->loops) {
        fold_into_loop(&mix, frames_in(piece, piece->beats));
    }
    return mix;
}
