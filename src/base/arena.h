/* An arena: many small allocations that are freed together. All zeros is an empty arena. */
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
