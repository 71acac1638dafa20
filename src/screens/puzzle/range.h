/* A volley being shot: turns the clock and the player's input into the ballista's ticks.
 *
 * Input takes effect on the first tick after it arrives, and never on ticks that were already due,
 * so the same input at the same moments scores the same at any frame rate. */
#pragma once

#include "app/app.h"
#include "puzzle/ballista.h"
#include "screens/puzzle/puzzle_frame.h"
#include "view/art/figure.h"

typedef struct Range {
    Ballista ballista;
    Volley script; /* if it has any shots, they are played instead of the player's input */
    double clock;  /* in ticks, including a fraction of one */
    BallistaInput input;
    int steering; /* -1, 0 or 1, by the keys */
    int steered_ticks;
    bool paused;
    const Figure *target; /* stands in the gate; null for a bullseye */
} Range;

Range range_make(BallistaSetup setup, uint64_t seed);
/* Plays and draws in the area from puzzle_frame_draw. Returns a place for the caller's button. */
Rect range_frame(Range *range, App *app, Rect area);
/* Whether all three bolts have landed, and the player has had a moment to see the last. */
bool range_is_finished(const Range *range);
/* Shows the result over the field. True when its button is pressed. */
bool range_outcome(Ui *ui, Rect area, const PuzzleResult *outcome);
