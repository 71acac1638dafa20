/* Two squads face to face and large: the stage of a duel, and of a clash scene on the board.
 *
 * It is a board with two pieces, three tiles apart, so the cues that animate the board animate it
 * too. In its events, `piece` and `other` are sides: 0 on the left and 1 on the right. */
#pragma once

#include "view/animation/show.h"

/* In tiles: the line between the sides, and the ground under the leads. */
#define CLOSE_UP_MIDDLE 2.0F
#define CLOSE_UP_GROUND 1.1F

typedef struct CloseUp {
    const Rules *rules;
    Piece sides[2];
    Show show;
    double tempo;
    double due; /* when the next event may be played, on the show's clock */
} CloseUp;

/* Takes the squads, teams and sizes of two pieces. A `tempo` of 1 is as brisk as the board. */
void close_up_begin(CloseUp *close_up, const Rules *rules, const Piece *left, const Piece *right,
                    double tempo);
/* Starts the event's motion and sound, and applies it. Returns the seconds until the next is due.
 */
double close_up_play(CloseUp *close_up, Ui *ui, const Event *event);
/* Ends all motion. */
void close_up_stop(CloseUp *close_up);

static inline bool close_up_is_due(const CloseUp *close_up) {
    return close_up->show.now >= close_up->due;
}

/* The HP to show for a member, which slides after a change. */
int close_up_hp(const CloseUp *close_up, int side, int slot);

/* A camera that puts the ground between the two leads on that pixel. */
Camera close_up_camera(Rect viewport, Point ground, int tile);
/* Paints, ahead of need, one of the pictures of the fighters, the soonest needed first. Returns
 * false for an `index` past the last. */
bool close_up_prepare(const CloseUp *close_up, const DrawContext *draw, int index);
/* The fighters, their effects and their tags. */
void close_up_draw(const CloseUp *close_up, const DrawContext *draw);
