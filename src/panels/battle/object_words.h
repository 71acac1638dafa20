/* What to call WAY_OBJECT, which depends on its target. */
#pragma once

#include "match/orders/orders.h"

/* The texts are English, to be translated. */
typedef struct ObjectWords {
    const char *icon;
    const char *name;
    /* These two are null for a lock and a ballista, whose panels have figures to show. */
    const char *title;
    const char *text;
} ObjectWords;

const ObjectWords *object_words(const Scenario *scenario, const Battle *battle, int piece,
                                Target target);
/* For the first target in the selected squad's reach. There must be one. */
const ObjectWords *object_words_in_reach(const Orders *orders);
/* Null unless the command is to visit, pull or talk. */
const ObjectWords *errand_words(const Scenario *scenario, const Command *command);
