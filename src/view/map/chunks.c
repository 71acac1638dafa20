#include "view/map/chunks.h"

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
