#include "view/chunks.h"

#include <string.h>

void chunks_fit(Chunks *chunks, Canvas *canvas, int tile, int columns, int rows) {
    if (chunks->tile != tile || chunks->columns != columns || chunks->rows != rows) {
        chunks_free(chunks, canvas);
        *chunks =
            (Chunks){tile, columns, rows, memory_alloc((size_t)columns * rows, sizeof(Chunk))};
    }
}

void chunks_free(Chunks *chunks, Canvas *canvas) {
    for (int i = 0; i < chunks->columns * chunks->rows; i++) {
        Chunk *chunk = &chunks->slots[i];
        if (canvas && chunk->texture) {
            canvas_forget(canvas, chunk->texture);
        }
        image_free(&chunk->patch.image);
        free(chunk->cover);
    }
    free(chunks->slots);
    *chunks = (Chunks){0};
}

int chunks_count(const Chunks *chunks) {
    int count = 0;
    for (int i = 0; i < chunks->columns * chunks->rows; i++) {
        count += chunks->slots[i].cover != NULL;
    }
    return count;
}

static Chunk *slot_of(const Chunks *chunks, int column, int row) {
    int x = column - floor_divide(column, chunks->columns) * chunks->columns;
    int y = row - floor_divide(row, chunks->rows) * chunks->rows;
    return &chunks->slots[y * chunks->columns + x];
}

Chunk *chunks_find(const Chunks *chunks, int column, int row) {
    Chunk *chunk = chunks->slots ? slot_of(chunks, column, row) : NULL;
    return chunk && chunk->cover && chunk->patch.x == column * CHUNK_SIZE &&
                   chunk->patch.y == row * CHUNK_SIZE
               ? chunk
               : NULL;
}

Chunk *chunks_claim(Chunks *chunks, int column, int row) {
    Chunk *chunk = slot_of(chunks, column, row);
    if (!chunk->cover) {
        chunk->patch.image = image_make(CHUNK_SIZE, CHUNK_SIZE);
        chunk->cover = memory_alloc(CHUNK_SIZE, CHUNK_SIZE);
    }
    chunk->patch.x = column * CHUNK_SIZE;
    chunk->patch.y = row * CHUNK_SIZE;
    chunk->patch.tile = chunks->tile;
    return chunk;
}

/* For each pixel along one side of a chunk: its tile, and where it is at the other zoom. */
typedef struct Axis {
    int tile[CHUNK_SIZE];
    int chunk[CHUNK_SIZE];
    int pixel[CHUNK_SIZE];
} Axis;

static void trace_axis(Axis *axis, int start, int tile, int other_tile) {
    for (int i = 0; i < CHUNK_SIZE; i++) {
        int there = floor_divide((start + i) * other_tile + other_tile / 2, tile);
        axis->tile[i] = floor_divide(start + i, tile);
        axis->chunk[i] = floor_divide(there, CHUNK_SIZE);
        axis->pixel[i] = there - axis->chunk[i] * CHUNK_SIZE;
    }
}

void chunk_draft(Chunk *chunk, const Chunks *other, const Land *land) {
    Patch *patch = &chunk->patch;
    Axis across;
    Axis down;
    trace_axis(&across, patch->x, patch->tile, other->tile);
    trace_axis(&down, patch->y, patch->tile, other->tile);
    for (int y = 0; y < CHUNK_SIZE; y++) {
        Pixel *row = image_row(&patch->image, y);
        for (int x = 0; x < CHUNK_SIZE;) {
            int column = across.chunk[x];
            const Chunk *source = chunks_find(other, column, down.chunk[y]);
            const Pixel *from = source ? image_row(&source->patch.image, down.pixel[y]) : NULL;
            for (; x < CHUNK_SIZE && across.chunk[x] == column; x++) {
                row[x] =
                    from ? from[across.pixel[x]] : land_color(land, across.tile[x], down.tile[y]);
            }
        }
    }
    memset(chunk->cover, 0, (size_t)CHUNK_SIZE * CHUNK_SIZE);
    chunk->is_draft = true;
}
