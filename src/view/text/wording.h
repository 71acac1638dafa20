/* Translated text as a value, so that it can be made without a frame and kept. */
#pragma once

#include "base/template.h"
#include "board/scenario.h"
#include "content/user/catalogue.h"

typedef struct Wording {
    char text[768];
} Wording;

/* Translates `english` and fills it in. `args` may be null. */
Wording wording_make(const Catalogue *catalogue, const char *english, const Arg *args);
/* Adds a whole sentence, after a space. */
void wording_add(Wording *wording, const Catalogue *catalogue, const char *english,
                 const Arg *args);
/* The same for text that is translated already. */
void wording_append(Wording *wording, const char *text);
/* The translated name of something in the rules; "" for NONE. */
const char *wording_name(const Catalogue *catalogue, const Rules *rules, Section section, Id id);

/* English labels, to be translated where they are shown. */
extern const char *const stat_names[STAT_COUNT];
extern const char *const stat_captions[STAT_COUNT];
extern const char *const status_names[STATUS_COUNT];
extern const char *const gait_names[GAIT_COUNT];
extern const char *const objective_names[OBJECTIVE_COUNT];
extern const char *const move_kind_names[MOVE_KIND_COUNT];
