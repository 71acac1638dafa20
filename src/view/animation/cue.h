/* Turns an event into motion and sound. A cue starts the event's animations, and returns how many
 * seconds the next event must wait. The animations may last longer than that. */
#pragma once

#include "platform/audio/audio.h"
#include "view/animation/show.h"

typedef struct Cue {
    Show *show;
    Ui *ui;
    Audio *audio;
    const Scenario *scenario;
    const Battle *before;
    const Event *event;
    double tempo; /* speeds up motions and waits, but not floating words */
    bool two_players;
} Cue;

/* One handles ROUND_EVENTS and the other the rest. Each returns 0 for the other's events. */
double cue_fight(const Cue *cue);
double cue_board(const Cue *cue);

/* Helpers for the cues. With reduced motion, those that move things do nothing. */

/* The middle of a piece's tiles. */
Spot cue_middle(const Cue *cue, int piece);
/* Turns the piece to face a place, and returns the direction to it, one tile long. */
Spot cue_face(const Cue *cue, int piece, Spot toward);
void cue_move(const Cue *cue, int piece, MotionKind kind, double seconds, Spot way, int amount);
void cue_burst(const Cue *cue, int piece, FlourishKind kind, double delay);
void cue_burst_at(const Cue *cue, Spot at, float size, FlourishKind kind, double delay);
void cue_missile(const Cue *cue, Spot from, Spot to, FlourishKind kind, double delay,
                 double seconds);
void cue_wave(const Cue *cue, Spot at, float from, float to, Pixel colour, double delay);
void cue_shake(const Cue *cue, float tiles, double delay);
/* Floating words, already translated: over a piece at the usual size or another, or at a place. */
void cue_say(const Cue *cue, int piece, const char *text, Pixel colour);
void cue_shout(const Cue *cue, int piece, const char *text, float size, Pixel colour);
void cue_say_at(const Cue *cue, Spot at, const char *text, float size, Pixel colour);

#define NO_WAY ((Spot){0, 0})
