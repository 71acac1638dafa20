/* Turns an event into motion and sound. A cue starts the event's animations, and returns how many
 * seconds the next event must wait. The animations may last longer than that. */
#pragma once

#include "view/animation/show.h"

typedef struct Cue {
    Show *show;
    Ui *ui;
    const Rules *rules;
    const Piece *pieces; /* as they are before the event */
    const Event *event;
    double tempo; /* speeds up motions and waits, but not floating words */
    bool close_up;
    /* The rest is the board's alone. */
    const Scenario *scenario;
    const Battle *before;
    int length;    /* of the beat that begins with `event` */
    int following; /* how many more events are queued after `event`, those of its beat too */
    Area view;     /* the tiles on the screen */
    bool two_players;
} Cue;

/* For ROUND_, BOSS_, BOARD_ and TRIGGER_EVENTS. Each returns 0 for the others' events. */
double cue_fight(const Cue *cue);
double cue_boss(const Cue *cue);
double cue_board(const Cue *cue);
double cue_trigger(const Cue *cue);

/* The parts of those. */
double cue_tiles(const Cue *cue);
/* Gold and an item, either of which may be absent, rise from a tile. */
void cue_gift(const Cue *cue, Tile at, int gold, Id item);
double cue_arc(const Cue *cue);
/* What the ground under a piece does to it. */
void cue_hazard(const Cue *cue);
double cue_entrance(const Cue *cue);
double cue_marked(const Cue *cue);
double cue_tercet(const Cue *cue);
double cue_tercet_blow(const Cue *cue);
double cue_meter(const Cue *cue);
/* The tiles of a tercet, or of a boss's blow, erupt. The second returns their centre. */
void cue_tercet_eruptions(const Cue *cue, double delay);
Spot cue_boss_eruptions(const Cue *cue, double delay);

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
/* A crackling line. */
void cue_chain(const Cue *cue, Spot from, Spot to, FlourishKind kind);
void cue_wave(const Cue *cue, Spot at, float from, float to, Pixel colour, double delay);
void cue_shake(const Cue *cue, float tiles, double delay);
void cue_sound(const Cue *cue, Sound sound, double delay);
/* Stops the clock for a moment, so that a blow is felt. */
void cue_hit_stop(const Cue *cue, double seconds);
/* A piece's missile, or its lunge at another. Both return the time until it lands. */
double cue_cast(const Cue *cue, int piece, Spot target, int move);
double cue_attack(const Cue *cue, int piece, int other, int move);
/* Floating words, already translated: over a piece at the usual size or another, or a tile. */
void cue_say(const Cue *cue, int piece, const char *text, Pixel colour);
void cue_shout(const Cue *cue, int piece, const char *text, float size, Pixel colour);
void cue_say_at(const Cue *cue, Tile tile, const char *text, float size, Pixel colour);

static inline Spot tile_middle(Tile tile) {
    return (Spot){(float)tile.x + 0.5F, (float)tile.y + 0.5F};
}

#define NO_WAY ((Spot){0, 0})
