/* Translated text as a value, so that it can be made without a frame and kept. */
#pragma once

#include "base/template.h"
#include "board/scenario.h"
#include "content/user/catalogue.h"

typedef struct Wording {
    char text[1024];
} Wording;

/* Translates `english` and fills it in. `args` may be null; a null `english` gives no text. */
Wording wording_make(const Catalogue *catalogue, const char *english, const Arg *args);
/* Adds a whole sentence, after a space. */
void wording_add(Wording *wording, const Catalogue *catalogue, const char *english,
                 const Arg *args);
/* The same for text that is translated already. */
void wording_append(Wording *wording, const char *text);
/* The translated name of something in the rules; "" for NONE. */
const char *wording_name(const Catalogue *catalogue, const Rules *rules, Section section, Id id);

/* The English phrases that name a team by its colour. Translate them where they are shown. */
typedef struct TeamWords {
    const char *fighter; /* with a {name} */
    const char *turn;
    const char *turn_caption;
    const char *turn_sentence; /* with the round as {amount} */
} TeamWords;

const TeamWords *team_words(Team team);
