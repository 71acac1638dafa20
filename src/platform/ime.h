/* Puts what an input method (IME) sends into the order in which it was typed. Private to the
 * platform.
 *
 * A Hangul IME holds the last syllable back as "preedit" until something else is typed, and SDL
 * often reports that something first. A click does not end the preedit at all. */
#pragma once

#include "base/memory.h"
#include "platform/input.h"

typedef ARRAY(Input) InputList;

/* All zeros is a valid starting state. */
typedef struct Ime {
    char preedit[INPUT_TEXT_MAX];
    char handled[INPUT_TEXT_MAX]; /* a preedit that we ended; the IME may still commit it */
    bool just_ended;              /* a preedit ended among the events now being read */
    InputList early;              /* typed after the preedit, so waiting for its commit */
    InputList ready;
} Ime;

/* True if the input ended a preedit that the IME still holds, so that it must be reset. */
bool ime_add(Ime *ime, Input input);
/* Call it whenever there are no more events to add. */
void ime_pause(Ime *ime);
/* Call it when text input is turned off, so that a preedit does not reach the next field. */
void ime_stop(Ime *ime);
bool ime_take(Ime *ime, Input *out);
void ime_free(Ime *ime);
