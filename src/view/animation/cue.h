/* Turns an event into motion and sound. A cue starts the event's animations, and returns how many
 * seconds the next event must wait. The animations may last longer than that. */
#pragma once

#include "platform/audio/audio.h"
#include "view/animation/show.h"

typedef struct Cue {
    Show *show;
    Ui *ui;
    Audio *audio;
    const Rules *rules;
    const Piece *pieces; /* as they are before the event */
    const Event *event;
    double tempo; /* speeds up motions and waits, but not floating words */
    bool close_up;
    /* The rest is the board's alone. */
    const Scenario *scenario;
    const Battle *before;
    int following; /* how many more events are queued, after `event` in its array */
    bool two_players;
} Cue;

/* For ROUND_EVENTS, BOSS_EVENTS and BOARD_EVENTS. Each returns 0 for the others' events. */
double cue_fight(const Cue *cue);
double cue_boss(const Cue *cue);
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
/* Stops the clock for a moment, so that a blow is felt. */
void cue_hit_stop(const Cue *cue, double seconds);
/* A piece's lunge or missile at another. Returns the time until it lands. */
double cue_attack(const Cue *cue, int piece, int other, int move);
/* Floating words, already translated: over a piece at the usual size or another, or a tile. */
void cue_say(const Cue *cue, int piece, const char *text, Pixel colour);
void cue_shout(const Cue *cue, int piece, const char *text, float size, Pixel colour);
void cue_say_at(const Cue *cue, Tile tile, const char *text, float size, Pixel colour);

static inline Spot tile_middle(Tile tile) {
    return (Spot){(float)tile.x + 0.5F, (float)tile.y + 0.5F};
}

#define NO_WAY ((Spot){0, 0})
