/* The frame that both puzzles are played in, in a battle and in the training yard alike. */
#pragma once

#include "ui/widgets.h"

#define COLOUR_RUNE 0xff6a44b0U
#define PUZZLE_ART(name) ("art/puzzle/" name ".svg")

enum { BOOTH_WIDTH = 1120, BOOTH_HEIGHT = 604 };

typedef struct Booth {
    const char *title;
    const char *icon;
    Pixel colour;       /* of the band across the top */
    const char *status; /* at the band's right; may be null */
} Booth;

/* Dims the screen and draws the frame. Returns the room inside, BOOTH_WIDTH by BOOTH_HEIGHT. */
Rect booth_draw(Ui *ui, Booth booth);

/* How a lock or a volley came out. */
typedef struct Outcome {
    bool good;
    const char *heading;
    const char *text;
    const char *button;
} Outcome;

enum { OUTCOME_HEIGHT = 190 };

/* True when its button, "puzzle.continue", is pressed. */
bool booth_outcome(Ui *ui, Rect rect, const Outcome *outcome);
