#include <math.h>

#include "support/test.h"
#include "synth/mix.h"

#define PURE "instrument pure sine sustain=1\n"

static Score read_score(const char *text) {
    Score score = {0};
    Error error;
    ck_assert_ok(score_read(&score, "tune.score", text, &error), error);
    return score;
}

static void expect_pitches(const char *text, const int *pitches, int count) {
    Score score = read_score(text);
    ck_assert_int_eq(score.pieces.items[0].notes.count, count);
    for (int i = 0; i < count; i++) {
        ck_assert_int_eq(score.pieces.items[0].notes.items[i].pitch, pitches[i]);
    }
    score_free(&score);
}

TEST(notes_are_named_by_letter_accidental_and_octave) {
    expect_pitches(PURE "effect a\ntrack pure c4 f#4 bb3 b3 # a comment\r\n\r\n  a4+e5",
                   (int[]){60, 66, 58, 59, 69, 76}, 6);
}

TEST(chord_tones_count_from_the_root_or_from_the_floor) {
    expect_pitches(PURE "effect a\nharmony Am:4 F#dim\ntrack pure floor=c4 r1 r2 r4 v1 v1 v2 r1",
                   (int[]){69, 72, 81, 60, 60, 66, 66}, 7);
}

TEST(a_length_holds_until_the_next_and_phrases_repeat) {
    Score score = read_score(PURE "phrase p c4:1/3 - d4\neffect a\ntrack pure @p*4 | e4:2");
    const Composition *piece = &score.pieces.items[0];
    ck_assert_int_eq(piece->notes.count, 9);
    ck_assert_double_eq_tol(piece->notes.items[3].start, 5.0 / 3, 1e-9);
    ck_assert_double_eq_tol(piece->beats, 6, 1e-9);
    score_free(&score);
}

TEST(a_faulty_score_is_refused_with_its_line_and_cause) {
    const char *cases[][2] = {
        {PURE "effect a\ntrack pure c4\n  h4", "tune.score:4: \"h4\": expected a note"},
        {PURE "effect a\ntrack pure c4:3 |", ":3: \"|\": the bar is off by -1 beats"},
        {PURE "effect a\ntrack pure c4:0", "expected a number"},
        {PURE "effect a\ntrack pure c4:1/0", "expected a number"},
        {PURE "effect a\ntrack lute c4", "unknown instrument"},
        {PURE "effect a\ntrack pure @p", "unknown phrase"},
        {PURE "effect a\ntrack pure r1", "no chord here"},
        {PURE "effect a\nharmony Cmaj", "expected a chord"},
        {PURE "effect a\ntrack pure c4:200*4", "lasts over 600 seconds"},
        {PURE "phrase p @p\neffect a\ntrack pure @p", "nest over"},
        {PURE "music a\ntrack pure c4:4\ntrack pure c4:3", "the parts before it last 4"},
        {PURE "track pure c4", "comes before any"},
        {"effect ../a", "a name may hold only"},
        {"effect a", "has no notes"},
        {"effect a speed=3", "unknown setting"},
        {"instrument i gain=1", "expected sine"},
        {"instrument i\nsine", "unknown statement"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Score score = {0};
        Error error;
        ck_assert_msg(!score_read(&score, "tune.score", cases[i][0], &error), "%s", cases[i][0]);
        ck_assert_contains(error.text, cases[i][1]);
        score_free(&score);
    }
}

TEST(a_note_sounds_at_its_pitch) {
    Score score = read_score(PURE);
    Signal signal = voice_render(&score.instruments.items[0], 81, 2);
    int cycles = 0;
    for (int i = SAMPLE_RATE / 2; i < SAMPLE_RATE * 3 / 2; i++) {
        cycles += signal.samples[i] < 0 && signal.samples[i + 1] >= 0;
    }
    ck_assert_int_le(abs(cycles - 880), 1);
    free(signal.samples);
    score_free(&score);
}

TEST(a_loop_equals_the_second_round_of_the_same_notes_played_on) {
    Score score = read_score("instrument ring sine release=.5\nphrase p c4:.5 e4 g4*6\n"
                             "music loop room=.3\ntrack ring @p\n"
                             "effect thrice room=.3\ntrack ring @p*3");
    Mix loop = mix_piece(&score, &score.pieces.items[0]);
    Mix thrice = mix_piece(&score, &score.pieces.items[1]);
    ck_assert_int_eq(loop.count, 4 * SAMPLE_RATE);
    float worst = 0;
    for (int i = 0; i < loop.count; i++) {
        float played_on = thrice.frames[loop.count + i].channels[0];
        worst = fmaxf(worst, fabsf(loop.frames[i].channels[0] - played_on));
    }
    ck_assert_float_lt(worst, 1e-4F);
    free(loop.frames);
    free(thrice.frames);
    score_free(&score);
}
