/* Memory for things that are made piece by piece and end together. All zeros is an empty arena. */
#pragma once

#include "base/common.h"

typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed, and aligned for any type. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);
char *arena_copy_text(Arena *arena, const char *text);
/* Leaves the arena empty and usable. */
void arena_free(Arena *arena);
