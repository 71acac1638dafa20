#include "generate/parts.h"

#include <string.h>

int part_count(const Part *part, const char *symbols) {
    int count = 0;
    for (int i = 0; i < part->width * part->height; i++) {
        count += strchr(symbols, part->rows[i / part->width][i % part->width]) != NULL;
    }
    return count;
}

void map_parts_free(MapParts *parts) {
    arena_free(&parts->arena);
    *parts = (MapParts){0};
}
