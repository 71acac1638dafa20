#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static void *check_allocation(void *block) {
    if (!block) {
        fputs("tercet: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_alloc(size_t count, size_t size) {
    return check_allocation(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) {
        return check_allocation(NULL);
    }
    size_t bytes = count * size;
    return check_allocation(realloc(block, bytes ? bytes : 1));
}

char *memory_copy_text(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(memory_alloc(size, 1), text, size);
}

void *memory_grow(void *items, int count, int *capacity, size_t size) {
    if (count < *capacity) {
        return items;
    }
    *capacity = max_int(8, count * 2);
    return memory_resize(items, *capacity, size);
}
