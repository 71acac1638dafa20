/* A rune lock being picked: the word being entered, the letters, and the past answers. */
#pragma once

#include "app/app.h"
#include "screens/puzzle/puzzle_frame.h"

typedef struct LockPanel {
    RuneLock lock;
    LockNotes notes;
    int guesses_left;
    int guesses_given;
    bool gate;
    const char *clue;                /* in English; or null */
    char entry[WORD_LENGTH_MAX + 1]; /* as typed, so a letter may repeat */
    bool marking;                    /* choosing a letter marks it instead of typing it */
    bool confirming_hint;            /* a hint would spend the last guess */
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
    Word word; /* of a guess; it has been checked */
} LockRequest;

/* The translated texts that differ between a battle and the yard. */
typedef struct LockWording {
    const char *hint;
    const char *hint_refusal; /* may be null */
    const char *leave_tooltip;
    PuzzleResult outcome; /* shown once it is open, or the guesses are spent */
} LockWording;

LockPanel lock_panel_make(RuneLock lock, int guesses, bool gate);
/* `area` is what puzzle_frame_draw returned. */
LockRequest lock_panel_frame(LockPanel *panel, App *app, Rect area, const LockWording *wording);
void lock_panel_guess(LockPanel *panel, App *app, Word word);

/* The panel's parts, in lock_letters.c and lock_history.c. */

enum { ALPHABET_HEIGHT = 178 };

/* A tile that shows the letter's mark by shape and colour. */
void lock_letter_draw(const LockPanel *panel, Ui *ui, Rect rect, char letter, bool lit);
/* Cycles the letter's mark: none, out, in. A mark that the answers prove cannot be changed. */
void lock_letter_mark(LockPanel *panel, App *app, char letter);
/* Runs the letter tiles, whose ids are "lock.letter.a" and so on, and takes typed letters. */
void lock_alphabet_frame(LockPanel *panel, App *app, Rect area);
/* Runs the list of past guesses, where a click on a letter marks it. */
void lock_history_frame(LockPanel *panel, App *app, Rect area);
