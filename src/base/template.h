/* Sentences with named placeholders: "{name} takes {amount} damage."
 *
 * Values are not searched for placeholders, so a player's text is safe to insert. In Korean,
 * "{name:을}" adds the form of the particle that suits the value: 이/가, 은/는, 을/를, 과/와,
 * 으로/로. A placeholder with no value is left as written. */
#pragma once

#include "base/common.h"

typedef struct Arg {
    const char *name; /* null ends a list */
    const char *text; /* null for a number */
    int number;
    bool is_term; /* the text is English, and is translated along with the sentence */
} Arg;

#define TEXT_ARG(name, value) ((Arg){(name), (value), 0, false})
#define TERM_ARG(name, english) ((Arg){(name), (english), 0, true})
#define INT_ARG(name, value) ((Arg){(name), NULL, (value), false})
#define ARGS(...) ((const Arg[]){__VA_ARGS__, {NULL, NULL, 0, false}})

/* `args` may be null. Truncates to fit. */
void template_fill(char *out, size_t size, const char *pattern, const Arg *args);
