/* One action at a rune lock, over the battle. The screen is named "lock". */
#pragma once

#include "app/screen.h"
#include "puzzle/rune_lock.h"

/* The player's own marks on the letters, as word_letter_set counts them. All zeros is none. */
typedef struct LockNotes {
    uint32_t in;
    uint32_t out;
} LockNotes;

typedef struct LockVisit {
    RuneLock lock;
    int guesses_left;
    bool gate;          /* else a chest */
    const char *reward; /* a translated sentence, shown if it opens; copied; may be null */
    LockNotes *notes;   /* kept by the caller from visit to visit; may be null */
    /* Called with each guess as it is made. A player who leaves without one has spent nothing. */
    void (*guess)(void *context, Word word);
    /* A word that fits the answers so far; the screen then plays it as a guess. */
    Word (*hint)(void *context);
    void *context;
} LockVisit;

/* It pops itself when the player leaves. */
void lock_screen_open(App *app, const LockVisit *visit);
