/* What an entry of the rules comes to in the game, shown beside its form. */
#pragma once

#include "app/app.h"

/* `level` is that at which a fighter or a boss is shown and tried; the user can change it.
 * Returns whether the user asked to put it on a map. */
bool rule_preview_show(App *app, Section section, Id id, int *level, Rect room);
