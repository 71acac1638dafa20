/* Measures the built sounds. Prints the figures that docs/sound.md gives. */
#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdio.h>

#include "base/file.h"
#include "platform/audio/audio.h"
#include "support/test.h"

enum { RATE = 32000, HEADER_BYTES = 44, FULL_SCALE = 32768 };

typedef struct Wave {
    Buffer file;
    const int16_t (*frames)[2];
    int count;
} Wave;

static Wave wave_load(const char *name) {
    char relative[64];
    text_format(relative, sizeof relative, "sound/%s.wav", name);
    Path path = test_asset_path(relative);
    Wave wave = {0};
    Error error;
    ck_assert_ok(file_read(path.text, FILE_MIB_MAX, &wave.file, &error), error);
    wave.frames = (const void *)(wave.file.data + HEADER_BYTES);
    wave.count = (wave.file.size - HEADER_BYTES) / sizeof *wave.frames;
    return wave;
}

static int peak_of(const char *name) {
    Wave wave = wave_load(name);
    int peak = 0;
    for (int i = 0; i < wave.count; i++) {
        peak = max_int(peak, max_int(abs(wave.frames[i][0]), abs(wave.frames[i][1])));
    }
    buffer_free(&wave.file);
    return peak;
}

typedef struct Biquad {
    double b0, b1, b2, a1, a2;
    double z1, z2;
} Biquad;

static double biquad_run(Biquad *f, double in) {
    double out = f->b0 * in + f->z1;
    f->z1 = f->b1 * in - f->a1 * out + f->z2;
    f->z2 = f->b2 * in - f->a2 * out;
    return out;
}

/* The two stages of K-weighting: a shelf of 4 dB above 1.7 kHz, and a high-pass at 38 Hz. */
static Biquad treble_shelf(void) {
    double k = tan(M_PI * 1682 / RATE), q = 0.7072, high = 1.585, band = 1.259;
    double a0 = 1 + k / q + k * k;
    return (Biquad){.b0 = (high + band * k / q + k * k) / a0,
                    .b1 = 2 * (k * k - high) / a0,
                    .b2 = (high - band * k / q + k * k) / a0,
                    .a1 = 2 * (k * k - 1) / a0,
                    .a2 = (1 - k / q + k * k) / a0};
}

static Biquad bass_cut(void) {
    double k = tan(M_PI * 38.1 / RATE), q = 0.5;
    double a0 = 1 + k / q + k * k;
    return (Biquad){
        .b0 = 1, .b1 = -2, .b2 = 1, .a1 = 2 * (k * k - 1) / a0, .a2 = (1 - k / q + k * k) / a0};
}

/* In LUFS, ungated: over the whole, and over the quietest and loudest windows. */
typedef struct Loudness {
    double whole;
    double least;
    double most;
} Loudness;

static double lufs(double energy, int frames) {
    return -0.691 + 10 * log10(energy / frames);
}

static Loudness loudness_of(const char *name, int window) {
    Wave wave = wave_load(name);
    int count = max_int(wave.count, window);
    double *before = memory_alloc(count + 1, sizeof *before);
    Biquad shelves[] = {treble_shelf(), treble_shelf()};
    Biquad cuts[] = {bass_cut(), bass_cut()};
    for (int i = 0; i < count; i++) {
        before[i + 1] = before[i];
        for (int side = 0; side < 2 && i < wave.count; side++) {
            double sample = (double)wave.frames[i][side] / FULL_SCALE;
            sample = biquad_run(&cuts[side], biquad_run(&shelves[side], sample));
            before[i + 1] += sample * sample;
        }
    }
    Loudness loudness = {lufs(before[count], count), INFINITY, -INFINITY};
    for (int i = window; i <= count; i += window / 20) {
        loudness.least = fmin(loudness.least, lufs(before[i] - before[i - window], window));
        loudness.most = fmax(loudness.most, lufs(before[i] - before[i - window], window));
    }
    free(before);
    buffer_free(&wave.file);
    return loudness;
}

static double effect_loudness(Sound sound) {
    return loudness_of(sound_name(sound), RATE / 10).most;
}

TEST(the_loudest_effect_over_the_loudest_music_does_not_clip) {
    int effect = 0;
    int music = 0;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        effect = max_int(effect, peak_of(sound_name(sound)));
    }
    for (Music track = MUSIC_TITLE; track < MUSIC_COUNT; track++) {
        music = max_int(music, peak_of(music_name(track)));
    }
    printf("# peaks: effects %.1f dBFS, music %.1f dBFS\n", 20 * log10(1.0 * effect / FULL_SCALE),
           20 * log10(1.0 * music / FULL_SCALE));
    (void)fflush(stdout);
    ck_assert_int_lt(effect + music, FULL_SCALE);
}

TEST(every_effect_starts_promptly_and_begins_and_ends_without_a_click) {
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Wave wave = wave_load(sound_name(sound));
        int onset = 0;
        while (onset < wave.count && abs(wave.frames[onset][0]) < 50) {
            onset++;
        }
        ck_assert_msg(onset < RATE / 20, "%s starts late", sound_name(sound));
        for (int side = 0; side < 2; side++) {
            ck_assert_int_eq(wave.frames[0][side], 0);
            ck_assert_int_eq(wave.frames[wave.count - 1][side], 0);
        }
        buffer_free(&wave.file);
    }
}

TEST(the_elements_are_evenly_loud) {
    double least = INFINITY;
    double most = -INFINITY;
    for (Sound sound = SOUND_NEUTRAL; sound <= SOUND_ICE; sound++) {
        least = fmin(least, effect_loudness(sound));
        most = fmax(most, effect_loudness(sound));
    }
    printf("# elements: %.1f to %.1f LUFS\n", least, most);
    (void)fflush(stdout);
    ck_assert_double_lt(most - least, 4);
}

TEST(no_effect_startles_or_is_lost_and_the_frequent_ones_are_quiet) {
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        double loudness = effect_loudness(sound);
        bool frequent =
            sound <= SOUND_BACK || (sound >= SOUND_STEP_FOOT && sound <= SOUND_STEP_FIN);
        ck_assert_msg(loudness > (frequent ? -34 : -28) && loudness < (frequent ? -23 : -13),
                      "%s is at %.1f LUFS", sound_name(sound), loudness);
    }
}

TEST(the_music_is_evenly_loud_between_pieces_and_within_each) {
    for (Music track = MUSIC_TITLE; track < MUSIC_COUNT; track++) {
        Loudness loudness = loudness_of(music_name(track), 3 * RATE);
        printf("# %s: %.1f LUFS, from %.1f to %.1f\n", music_name(track), loudness.whole,
               loudness.least, loudness.most);
        (void)fflush(stdout);
        ck_assert_double_eq_tol(loudness.whole, -21.5, 1.5);
        ck_assert_double_lt(loudness.most - loudness.least, 9);
    }
}

/* How sharply the wave turns at a frame, counted round the loop: a click is a sharp turn. */
static int bend_at(const Wave *wave, int at, int side) {
    int before = wave->frames[(at + wave->count - 1) % wave->count][side];
    int after = wave->frames[(at + wave->count + 1) % wave->count][side];
    return abs(before + after - 2 * wave->frames[(at + wave->count) % wave->count][side]);
}

TEST(each_piece_of_music_loops_with_no_click_and_no_gap) {
    enum { NEARBY = RATE / 100 };
    for (Music track = MUSIC_TITLE; track < MUSIC_COUNT; track++) {
        Wave wave = wave_load(music_name(track));
        ck_assert_int_gt(wave.count, 45 * RATE);
        for (int side = 0; side < 2; side++) {
            int usual_bend = 0;
            int level = 0;
            for (int i = 2; i < NEARBY; i++) {
                usual_bend = max_int(usual_bend, bend_at(&wave, -i, side));
                level = max_int(level, abs(wave.frames[wave.count - i][side]));
            }
            ck_assert_int_le(bend_at(&wave, -1, side), usual_bend * 3 / 2);
            ck_assert_int_le(bend_at(&wave, 0, side), usual_bend * 3 / 2);
            ck_assert_int_gt(level, FULL_SCALE / 200);
        }
        buffer_free(&wave.file);
    }
}

static double energy_of(const int16_t (*frames)[2], int count) {
    double energy = 0;
    for (int i = 0; i < count; i++) {
        energy += (double)frames[i][0] * frames[i][0] + (double)frames[i][1] * frames[i][1];
    }
    return energy;
}

/* A loop that lost or gained a frame would click at its seam. */
static void check_ogg(const char *name) {
    char relative[64];
    text_format(relative, sizeof relative, "sound/%s.ogg", name);
    Mix_Chunk *ogg = Mix_LoadWAV(test_asset_path(relative).text);
    ck_assert_msg(ogg, "%s: %s", name, Mix_GetError());
    Wave wave = wave_load(name);
    ck_assert_int_eq(ogg->alen / sizeof *wave.frames, wave.count);
    double ratio =
        energy_of((const void *)ogg->abuf, wave.count) / energy_of(wave.frames, wave.count);
    ck_assert_msg(fabs(10 * log10(ratio)) < 1, "%s changes by %.1f dB", name, 10 * log10(ratio));
    buffer_free(&wave.file);
    Mix_FreeChunk(ogg);
}

TEST(each_ogg_is_as_long_and_as_loud_as_its_wave) {
    ck_assert_int_eq(Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, 2, 1024, NULL, 0), 0);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        check_ogg(sound_name(sound));
    }
    for (Music track = MUSIC_TITLE; track < MUSIC_COUNT; track++) {
        check_ogg(music_name(track));
    }
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
}
