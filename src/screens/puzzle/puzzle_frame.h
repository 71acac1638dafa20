/* The frame that both puzzles are played in, in a battle and in the training yard alike. */
#pragma once

#include "ui/widgets.h"

#define COLOUR_RUNE 0xff6a44b0U
#define PUZZLE_ART(name) ("art/puzzle/" name ".svg")

enum { PUZZLE_FRAME_WIDTH = 1120, PUZZLE_FRAME_HEIGHT = 604 };

typedef struct PuzzleFrame {
    const char *title;
    const char *icon;
    Pixel colour;       /* of the band across the top */
    const char *status; /* at the band's right; may be null */
    bool ends_undo;     /* the band warns that a guess or a shot cannot be undone */
} PuzzleFrame;

/* Dims the screen and draws the frame. Returns the room inside, PUZZLE_FRAME_WIDTH by
 * PUZZLE_FRAME_HEIGHT. */
Rect puzzle_frame_draw(Ui *ui, PuzzleFrame puzzle);

/* How a lock or a volley came out. */
typedef struct PuzzleResult {
    bool good;
    const char *heading;
    const char *text;
    const char *button;
} PuzzleResult;

enum { OUTCOME_HEIGHT = 190 };

/* True when its button, "puzzle.continue", is pressed. */
bool puzzle_frame_result(Ui *ui, Rect rect, const PuzzleResult *outcome);
