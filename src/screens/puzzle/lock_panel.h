/* A rune lock being picked: the word in the making, the letters, and the past answers. */
#pragma once

#include "app/app.h"
#include "screens/puzzle/lock_screen.h"
#include "screens/puzzle/puzzle_frame.h"

typedef struct LockPanel {
    RuneLock lock;
    LockNotes notes;
    int guesses_left;
    int guesses_given;
    bool gate;
    char entry[WORD_LENGTH_MAX + 1]; /* as typed, so a letter may repeat */
    bool marking;                    /* letters take marks, and are not typed */
    bool confirming_hint;            /* which would spend the last guess */
    const char *complaint;           /* why the entry was refused, in English; or null */
    double refused_at;
    double answered_at;
} LockPanel;

typedef enum LockRequestKind {
    LOCK_REQUEST_NONE,
    LOCK_REQUEST_GUESS,
    LOCK_REQUEST_HINT,
    LOCK_REQUEST_LEAVE,
    LOCK_REQUEST_CONTINUE,
} LockRequestKind;

typedef struct LockRequest {
    LockRequestKind kind;
    Word word; /* of a guess, which the lock accepts */
} LockRequest;

/* What the battle and the yard word differently. All of it is translated. */
typedef struct LockWording {
    const char *hint;
    const char *hint_refusal; /* may be null */
    const char *leave_tooltip;
    PuzzleResult outcome; /* shown once it is open, or the guesses are spent */
} LockWording;

LockPanel lock_panel_make(RuneLock lock, int guesses, bool gate);
/* `area` is the room of a frame. */
LockRequest lock_panel_frame(LockPanel *panel, App *app, Rect area, const LockWording *wording);
void lock_panel_guess(LockPanel *panel, App *app, Word word);
