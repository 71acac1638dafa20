/* Choosing who plays the red side: a rung of the ladder, or a second person. */
#pragma once

#include "app/app.h"

enum { OPPONENT_PICKER_HEIGHT = 122 };

/* A row of faces, and what the chosen one says: below them, or beside them if `rect` is low. Each
 * face has the id "ID.ART", and the last "ID.person". `*player` is an AiKind, or PLAYED_BY_PERSON.
 * `budget` is null for a duel, which has none. */
void opponent_picker(App *app, const char *id, Rect rect, int *player, int *budget);
