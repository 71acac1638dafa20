#include "platform/damage.h"

enum { CELL = 32 };

void damage_begin(Damage *damage, Rect bounds) {
    if (!damage->cells || !rect_equal(bounds, damage->bounds)) {
        damage_reset(damage);
        damage->bounds = bounds;
        damage->columns = bounds.width / CELL + 1;
        damage->rows = bounds.height / CELL + 1;
        damage->cells = memory_alloc((size_t)damage->columns * damage->rows, sizeof(uint64_t));
        damage->painted = memory_alloc((size_t)damage->columns * damage->rows, sizeof(uint64_t));
    }
    /* Not 0, so that an empty cell differs from one never painted. */
    for (int i = 0; i < damage->columns * damage->rows; i++) {
        damage->cells[i] = 1;
    }
}

void damage_add(Damage *damage, Rect rect, uint64_t hash) {
    for (int row = rect.y / CELL; row <= (rect_bottom(rect) - 1) / CELL; row++) {
        uint64_t *cells = damage->cells + row * damage->columns;
        for (int column = rect.x / CELL; column <= (rect_right(rect) - 1) / CELL; column++) {
            cells[column] = (cells[column] ^ hash) * 0x100000001b3U;
        }
    }
}

/* Joins a run of cells to the same run in the row above, if there is one. */
static void add_run(RectList *list, Rect run) {
    for (int i = 0; i < list->count; i++) {
        Rect *above = &list->items[i];
        if (above->x == run.x && above->width == run.width && rect_bottom(*above) == run.y) {
            above->height += run.height;
            return;
        }
    }
    ARRAY_PUSH(list, run);
}

void damage_collect(Damage *damage, RectList *out) {
    out->count = 0;
    for (int row = 0; row < damage->rows; row++) {
        const uint64_t *cells = damage->cells + row * damage->columns;
        uint64_t *painted = damage->painted + row * damage->columns;
        for (int column = 0; column < damage->columns; column++) {
            int first = column;
            for (; column < damage->columns && cells[column] != painted[column]; column++) {
                painted[column] = cells[column];
            }
            Rect run = {first * CELL, row * CELL, (column - first) * CELL, CELL};
            if (rect_overlaps(run, damage->bounds)) {
                add_run(out, rect_intersection(run, damage->bounds));
            }
        }
    }
}

void damage_reset(Damage *damage) {
    free(damage->cells);
    free(damage->painted);
    *damage = (Damage){0};
}
