/* Allocation that never returns null: running out of memory ends the program with a message.
 * Readers check their limits first, so a bad file cannot cause that. Release with free. */
#pragma once

#include <stdlib.h>

#include "base/common.h"

/* Zeroed. */
void *memory_alloc(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);
char *memory_copy_text(const char *text);
/* Returns `items` with room for one more than `count`. */
void *memory_grow(void *items, int count, int *capacity, size_t size);

/* A growing array. All zeros is an empty one; free `items` when done. */
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

/* Appends a value. `array` is a pointer, and is evaluated more than once. */
#define ARRAY_PUSH(array, ...)                                                                     \
    ((array)->items =                                                                              \
         memory_grow((array)->items, (array)->count, &(array)->capacity, sizeof *(array)->items),  \
     (array)->items[(array)->count] = (__VA_ARGS__), (void)(array)->count++)
