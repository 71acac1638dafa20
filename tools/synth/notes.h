/* The notation of tracks and harmonies: notes, chords, lengths, bar lines and phrases. */
#pragma once

#include "score.h"

enum { MIDDLE_C = 60 };

typedef struct Track {
    int instrument;
    int floor; /* the pitch from which the tones of a chord are counted */
    double gain;
    double pan;
    double transpose;
} Track;

/* Reads `text`, a part of the token, such as "f#4". */
bool notes_read_pitch(const Token *token, const char *text, int *out, Error *error);
/* Adds the notes from the statement's token `first` on. */
bool notes_read_track(const Score *score, Composition *piece, Track track, Statement statement,
                      int first, Error *error);
bool notes_read_harmony(const Score *score, Composition *piece, Statement statement, Error *error);
