/* Hands a lock or a ballista to its own screen, and gives the commands that come back. */
#pragma once

#include "app/app.h"

typedef struct Puzzles {
    Match *match;
    Command action; /* a guess or a volley that the player has yet to make */
    bool is_due;
    LockNotes notes[FIXTURES_MAX];
} Puzzles;

/* Opens the screen for the action, if it can still be done. `puzzles` must outlive that screen. */
void puzzles_open(Puzzles *puzzles, App *app);
/* Makes a lock due, if a person was saved in the middle of guessing at it. */
void puzzles_resume(Puzzles *puzzles);
