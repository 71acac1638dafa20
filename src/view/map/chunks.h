/* A cache of a map's painted ("baked") squares, at one zoom.
 *
 * The slots form a grid a little larger than the screen, which wraps around. Each chunk has one
 * possible slot, which it takes from a chunk that has scrolled far away. */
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

/* Sets the tile size and the number of slots, and empties the cache if either has changed. */
void chunks_fit(Chunks *chunks, Canvas *canvas, int tile, int columns, int rows);
/* `canvas` may be null, which leaves the textures to its own cache. */
void chunks_free(Chunks *chunks, Canvas *canvas);
int chunks_count(const Chunks *chunks);

/* Null if the chunk is not cached. */
Chunk *chunks_find(const Chunks *chunks, int column, int row);
/* Gives the chunk its slot. The caller then paints its pixels. */
Chunk *chunks_claim(Chunks *chunks, int column, int row);
