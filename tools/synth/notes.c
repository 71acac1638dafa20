#include "notes.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

enum { OCTAVE = 12, PHRASE_DEPTH_MAX = 6, REPEATS_MAX = 256, WORDS_MAX = 200000, WORD_SIZE = 80 };

static const double BEAT_TOLERANCE = 1e-6;
static const double ACCENT_GAIN = 1.4;
static const double SOFT_GAIN = 0.55;

/* The state of reading one track or harmony. */
typedef struct NoteReader {
    const Score *score;
    Composition *piece;
    const Track *track; /* null for a harmony */
    double beat;
    double length; /* of the last word that gave one */
    int depth;
    int words;
    Error *error;
} NoteReader;

/* Reads a letter and any sharp or flat, and steps past them. Semitones above C, from -1 to 12. */
static bool read_letter(const char **text, char letter_a, int *out) {
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    int letter = **text - letter_a;
    if (letter < 0 || letter >= COUNT_OF(semitones)) {
        return false;
    }
    int accidental = ((*text)[1] == '#') - ((*text)[1] == 'b');
    *text += accidental ? 2 : 1;
    *out = semitones[letter] + accidental;
    return true;
}

static bool is_one_digit(const char *text) {
    return text[0] >= '0' && text[0] <= '9' && !text[1];
}

bool notes_read_pitch(const Token *token, const char *text, int *out, Error *error) {
    int semitone;
    if (!read_letter(&text, 'a', &semitone) || !is_one_digit(text)) {
        return token_fail(token, error, "expected a note such as c4, f#3 or bb5");
    }
    *out = (*text - '0' + 1) * OCTAVE + semitone;
    return true;
}

static bool add_chord(NoteReader *reader, const Token *token, const char *text) {
    static const struct {
        const char *suffix;
        int third, fifth; /* semitones above the root */
    } qualities[] = {{"", 4, 7}, {"m", 3, 7}, {"sus", 5, 7}, {"dim", 3, 6}};
    int root;
    bool rooted = read_letter(&text, 'A', &root);
    for (int i = 0; rooted && i < COUNT_OF(qualities); i++) {
        if (text_equal(text, qualities[i].suffix)) {
            root = (root + OCTAVE) % OCTAVE;
            int tones = 1 << root | 1 << (root + qualities[i].third) % OCTAVE |
                        1 << (root + qualities[i].fifth) % OCTAVE;
            ARRAY_PUSH(&reader->piece->harmony,
                       (Chord){reader->beat + reader->length, root, tones});
            return true;
        }
    }
    return token_fail(token, reader->error, "expected a chord such as C, F#m, Asus or Bdim");
}

static const Chord *chord_at(const Composition *piece, double beat) {
    for (int i = 0; i < piece->harmony.count; i++) {
        if (beat + BEAT_TOLERANCE < piece->harmony.items[i].end) {
            return &piece->harmony.items[i];
        }
    }
    return NULL;
}

/* The chord's `nth` tone upward from the floor, or from the first root at or above the floor. */
static int chord_tone(const Chord *chord, int floor, bool from_root, int nth) {
    int pitch = from_root ? floor + (chord->root - floor % OCTAVE + OCTAVE) % OCTAVE : floor;
    for (;; pitch++) {
        if ((chord->tones >> pitch % OCTAVE & 1) && --nth <= 0) {
            return pitch;
        }
    }
}

static bool read_tone(const NoteReader *reader, const Token *token, const char *text, int *out) {
    if (text_equal(text, "x")) {
        *out = reader->track->floor;
        return true;
    }
    if ((text[0] != 'r' && text[0] != 'v') || !is_one_digit(text + 1)) {
        return notes_read_pitch(token, text, out, reader->error);
    }
    const Chord *chord = chord_at(reader->piece, reader->beat);
    if (!chord) {
        return token_fail(token, reader->error, "the harmony has no chord here");
    }
    *out = chord_tone(chord, reader->track->floor, text[0] == 'r', text[1] - '0');
    return true;
}

/* Ends `text` at the first `mark`, and returns what followed it, or null. */
static char *split_at(char *text, char mark) {
    char *found = strchr(text, mark);
    if (!found) {
        return NULL;
    }
    *found = '\0';
    return found + 1;
}

static bool add_notes(NoteReader *reader, const Token *token, char *text) {
    const Track *track = reader->track;
    double gain = track->gain * (*text == '!' ? ACCENT_GAIN : *text == '?' ? SOFT_GAIN : 1);
    text += *text == '!' || *text == '?';
    while (text) {
        char *next = split_at(text, '+');
        int pitch = 0;
        if (!read_tone(reader, token, text, &pitch)) {
            return false;
        }
        ARRAY_PUSH(&reader->piece->notes, (Note){track->instrument, pitch + (int)track->transpose,
                                                 reader->beat, reader->length, gain, track->pan});
        text = next;
    }
    return true;
}

static bool read_sounding_word(NoteReader *reader, const Token *token, char *text) {
    const char *length = split_at(text, ':');
    if (length && !token_number(token, length, 0.001, 256, &reader->length, reader->error)) {
        return false;
    }
    bool added = reader->track ? text_equal(text, "-") || add_notes(reader, token, text)
                               : add_chord(reader, token, text);
    reader->beat += reader->length;
    if (added && reader->beat * 60 / reader->piece->tempo > SOUND_SECONDS_MAX) {
        return token_fail(token, reader->error, "lasts over {most} seconds",
                          INT_ARG("most", SOUND_SECONDS_MAX));
    }
    return added;
}

static bool check_bar_line(const NoteReader *reader, const Token *token) {
    double over = remainder(reader->beat, reader->piece->meter);
    return fabs(over) < BEAT_TOLERANCE ||
           token_fail(token, reader->error, "the bar is off by {beats} beats",
                      TEXT_ARG("beats", text_of_real(over).text));
}

static bool read_words(NoteReader *reader, Statement statement, int first);

static bool read_phrase(NoteReader *reader, const Token *token, const char *name) {
    if (reader->depth == PHRASE_DEPTH_MAX) {
        return token_fail(token, reader->error, "phrases nest over {most} deep",
                          INT_ARG("most", PHRASE_DEPTH_MAX));
    }
    for (int i = reader->score->phrases.count - 1; i >= 0; i--) {
        Statement phrase = reader->score->phrases.items[i];
        if (text_equal(phrase.tokens[1].text, name)) {
            reader->depth++;
            bool read = read_words(reader, phrase, 2);
            reader->depth--;
            return read;
        }
    }
    return token_fail(token, reader->error, "unknown phrase");
}

static bool read_word(NoteReader *reader, const Token *token) {
    char word[WORD_SIZE];
    text_copy(word, sizeof word, token->text);
    const char *times = split_at(word, '*');
    double repeats = 1;
    if (times && !token_number(token, times, 1, REPEATS_MAX, &repeats, reader->error)) {
        return false;
    }
    bool read = true;
    for (int i = 0; read && i < (int)repeats; i++) {
        if (++reader->words > WORDS_MAX) {
            return token_fail(token, reader->error, "repeats make over {most} words",
                              INT_ARG("most", WORDS_MAX));
        }
        char text[WORD_SIZE];
        text_copy(text, sizeof text, word);
        read = text[0] == '@'          ? read_phrase(reader, token, text + 1)
               : text_equal(text, "|") ? check_bar_line(reader, token)
                                       : read_sounding_word(reader, token, text);
    }
    return read;
}

static bool read_words(NoteReader *reader, Statement statement, int first) {
    for (int i = first; i < statement.count; i++) {
        if (!read_word(reader, &statement.tokens[i])) {
            return false;
        }
    }
    return true;
}

/* The parts of a loop must agree in length, or one would fall silent before the seam. */
static bool read_part(NoteReader *reader, Statement statement, int first) {
    Composition *piece = reader->piece;
    if (!read_words(reader, statement, first)) {
        return false;
    }
    if (piece->loops && piece->beats > 0 && fabs(piece->beats - reader->beat) > BEAT_TOLERANCE) {
        return token_fail(&statement.tokens[1], reader->error,
                          "lasts {beats} beats, but the parts before it last {before}",
                          TEXT_ARG("beats", text_of_real(reader->beat).text),
                          TEXT_ARG("before", text_of_real(piece->beats).text));
    }
    piece->beats = fmax(piece->beats, reader->beat);
    return true;
}

bool notes_read_track(const Score *score, Composition *piece, Track track, Statement statement,
                      int first, Error *error) {
    NoteReader reader = {score, piece, &track, .length = 1, .error = error};
    return read_part(&reader, statement, first);
}

bool notes_read_harmony(const Score *score, Composition *piece, Statement statement, Error *error) {
    NoteReader reader = {score, piece, NULL, .length = piece->meter, .error = error};
    return read_part(&reader, statement, 1);
}
