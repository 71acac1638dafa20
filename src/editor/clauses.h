/* Edits of a trigger's conditions and actions, and of the map's stars. Each is part of an open
 * edit, and takes the id of the trigger, or 0 for the map. */
#pragma once

#include "editor/objects.h"

/* The number of slots up to the last one in use. */
int clauses_used(const Draft *draft, int id, Clauses clauses);
/* The first field of the first one of that kind, or NONE. */
int clauses_find(const Draft *draft, int id, Clauses clauses, int kind);
/* Adds one at the end, with whatever details can be guessed. Returns its first field, or NONE
 * where there is no room. */
int clauses_add(Draft *draft, int id, Clauses clauses, int kind);
/* Those after it move up. */
void clauses_remove(Draft *draft, int id, Clauses clauses, int index);
void clauses_swap(Draft *draft, int id, Clauses clauses, int index, int other);
/* Sets what the trigger waits for, and guesses the details likewise. */
void trigger_set_when(Draft *draft, int id, TriggerKind kind);
