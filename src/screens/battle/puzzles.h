/* Opens the screen of a lock or a ballista, and gives the match the guesses or the volley. */
#pragma once

#include "app/app.h"

typedef struct Puzzles {
    Match *match;
    Command action; /* a guess or a volley that the player has yet to make */
    bool is_due;    /* its screen opens once the animations have ended */
    LockNotes notes[FIXTURES_MAX];
} Puzzles;

/* Opens the screen for the action, if it can still be done. `puzzles` must outlive that screen. */
void puzzles_open(Puzzles *puzzles, App *app);
/* Reopens a lock if the game was saved while a person had guesses left at it. */
void puzzles_resume(Puzzles *puzzles);
