/* Which parts of the window a frame changes. Each cell of a coarse grid hashes the drawing that
 * touches it; a cell whose hash differs from last time is repainted. Private to the platform. */
#pragma once

#include "base/memory.h"
#include "platform/geometry.h"

typedef ARRAY(Rect) RectList;

/* All zeros is a valid starting state. */
typedef struct Damage {
    Rect bounds;
    int columns;
    int rows;
    uint64_t *cells;
    uint64_t *painted; /* the cells as they were last painted */
} Damage;

void damage_begin(Damage *damage, Rect bounds);
/* `rect` is inside the bounds and not empty. */
void damage_add(Damage *damage, Rect rect, uint64_t hash);
/* Replaces `out` with what has changed, which from then on counts as painted. */
void damage_collect(Damage *damage, RectList *out);
/* Afterwards everything counts as changed. */
void damage_reset(Damage *damage);
