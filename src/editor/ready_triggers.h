/* The triggers that most maps want, each made for one object by one click. */
#pragma once

#include "editor/objects.h"

typedef struct ReadyTrigger {
    const char *id;
    const char *label; /* these two are to be translated */
    const char *help;
    const char *icon;
    unsigned classes;   /* a bit for each ObjectClass that it is offered on */
    bool is_for_others; /* and not for the player's own squads */
    TriggerKind when;
    ActionKind action; /* on that object, where it takes a squad */
    bool speaks;       /* it starts with a line to fill in */
} ReadyTrigger;

enum { READY_TRIGGER_COUNT = 8 };
extern const ReadyTrigger ready_triggers[READY_TRIGGER_COUNT];

bool ready_trigger_suits(const ReadyTrigger *ready, const Draft *draft, int object);
/* The id of a trigger that does this for the object already, or 0. */
int ready_trigger_find(const ReadyTrigger *ready, const Draft *draft, int object);
/* Puts it on a free tile near the object. Part of an open edit. Returns its id, or 0 on failure. */
int ready_trigger_add(const ReadyTrigger *ready, Draft *draft, int object);
