/* What the describe*.c files share. */
#pragma once

#include "view/text/wording.h"

typedef struct Figures {
    char text[16];
} Figures;

Figures fraction_of(Share share);
/* A sentence without its capital and full stop, and the reverse. */
Wording as_clause(Wording sentence);
Wording as_sentence(Wording clause);
/* Puts the sentence in place of the {effect} in `english`, unless that is null. */
void frame_sentence(Wording *sentence, const Catalogue *catalogue, const char *english, Arg detail);

/* Adds a sentence for each effect. Those `in_trait` also name their hooks. */
void describe_effects(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                      const Effect *effects, int count, bool in_trait);
void describe_boss_effects(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                           BoardEffects effects);
/* Wraps the sentence in the words for a condition, if there is one. */
void describe_condition(Wording *sentence, const Catalogue *catalogue, Condition condition);
/* A trait's board effects, under their moments. */
void describe_moments(Wording *wording, const Catalogue *catalogue, const Rules *rules,
                      BoardEffects effects);
