/* The baked chunks of a map at one zoom.
 *
 * They are kept in a grid a little larger than the screen, which wraps around: a chunk has one
 * slot, and takes it from one that has scrolled far away. */
#pragma once

#include "platform/canvas.h"
#include "view/map/scenery.h"

enum { CHUNK_SIZE = 128 };

typedef struct Chunk {
    Patch patch; /* has no pixels in a slot never used */
    uint8_t *cover;
    uint64_t fingerprint; /* of the scenery that it was painted from */
    uint64_t texture;     /* the key of the last one made of it, or 0 */
} Chunk;

/* All zeros is an empty one. */
typedef struct Chunks {
    int tile;
    int columns;
    int rows;
    Chunk *slots;
} Chunks;

/* Keeps what it holds if it fits already. */
void chunks_fit(Chunks *chunks, Canvas *canvas, int tile, int columns, int rows);
/* `canvas` may be null, which leaves the textures to its own cache. */
void chunks_free(Chunks *chunks, Canvas *canvas);
int chunks_count(const Chunks *chunks);

/* Null if its slot holds another, or none. */
Chunk *chunks_find(const Chunks *chunks, int column, int row);
/* Takes the slot; its pixels are then to be painted. */
Chunk *chunks_claim(Chunks *chunks, int column, int row);
