/* What keys and typing do to the text of the field being edited. Private to src/ui. */
#pragma once

#include "ui/state.h"

/* Whether a field being edited takes this key for itself. */
bool edit_wants_key(Key key, bool multiline);
/* Keeps the caret and the selection inside a text that its owner may have changed. */
void edit_clamp(Editing *editing, const char *text);
/* These return whether the text changed. */
bool edit_insert(Editing *editing, TextField field, const char *typed);
bool edit_press(Editing *editing, TextField field, Key key);
