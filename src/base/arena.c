#include "base/arena.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"

enum { BLOCK_UNITS = 512 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used;
    size_t capacity;
    max_align_t units[];
} ArenaBlock;

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    assert(size == 0 || count < SIZE_MAX / 2 / size);
    size_t units = (count * size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    ArenaBlock *block = arena->newest;
    if (!block || block->capacity - block->used < units) {
        size_t capacity = units > BLOCK_UNITS ? units : BLOCK_UNITS;
        block = memory_alloc(1, sizeof *block + capacity * sizeof(max_align_t));
        block->older = arena->newest;
        block->capacity = capacity;
        arena->newest = block;
    }
    block->used += units;
    return block->units + block->used - units;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *arena_copy_text(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text) + 1, 1);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
