/* The tiles that have changed since a battle began: every tile of the largest map, if need be.
 *
 * They are kept in square blocks, and only the blocks in use are ever read or copied. Looking one
 * up takes the same time however many there are. All zeros is empty. */
#pragma once

#include "base/tile.h"

enum {
    GRID_SIZE_MAX = 512,
    TILE_BLOCK_SIDE = 16,
    TILE_BLOCKS_ACROSS = GRID_SIZE_MAX / TILE_BLOCK_SIDE,
};

/* A tile has either rounds or damage, never both. */
typedef struct TileChange {
    Tile at;
    uint8_t terrain;
    bool timed;
    uint8_t rounds; /* left, if it is timed; at most TERRAIN_ROUNDS_MAX */
    uint8_t team;   /* it loses a round as this team's turn comes */
    uint8_t damage; /* at most TERRAIN_HP_MAX */
} TileChange;

typedef struct TileBlock {
    uint16_t cells[TILE_BLOCK_SIDE][TILE_BLOCK_SIDE]; /* packed TileChanges; 0 for no change */
    uint16_t changed[TILE_BLOCK_SIDE];                /* for each row, a bit for each change */
    uint16_t timed[TILE_BLOCK_SIDE];                  /* likewise, for those that are timed */
    int timed_count;
} TileBlock;

typedef struct TileChanges {
    int count;
    int timed_count;
    uint64_t key;                   /* a hash of all the changes, whatever their order */
    const struct TileChanges *base; /* of a fork: has the blocks that this lacks */
    Tile extent;                    /* how many blocks across and down hold all the changes */
    int16_t place_rows;             /* the rows of `places` in use */
    int16_t block_count;
    int16_t places[TILE_BLOCKS_ACROSS][TILE_BLOCKS_ACROSS]; /* 1 + an index into `blocks`, or 0 */
    TileBlock blocks[TILE_BLOCKS_ACROSS * TILE_BLOCKS_ACROSS];
} TileChanges;

void tile_changes_clear(TileChanges *changes);
/* The tile's new terrain, or NONE if it has not changed. Any tile may be asked for. */
int tile_changes_get(const TileChanges *changes, Tile tile);
/* False if it has not changed. */
bool tile_changes_find(const TileChanges *changes, Tile tile, TileChange *out);
/* The tile must lie within the largest map. */
void tile_changes_set(TileChanges *changes, TileChange change);
/* Takes a round from each of the team's timed tiles. */
void tile_changes_age(TileChanges *changes, int team);
/* As assignment, but skips what is not in use. */
void tile_changes_copy(TileChanges *to, const TileChanges *from);
/* A copy that takes a block only when it changes one. `from` must not change while it is in use. */
void tile_changes_fork(TileChanges *to, const TileChanges *from);

/* An area from 0, 0 that holds them all. */
static inline Area tile_changes_bounds(const TileChanges *changes) {
    return area_of_size(changes->extent.x * TILE_BLOCK_SIDE, changes->extent.y * TILE_BLOCK_SIDE);
}

/* Visits changes, block by block and in reading order within each:
 *     for (TileScan scan = tile_scan_all(changes); tile_scan_next(&scan, &change);) */
typedef struct TileScan {
    const TileChanges *changes;
    Area blocks; /* counted in blocks */
    bool timed_only;
    int next_block;
    const TileBlock *block;
    Tile corner; /* of `block` */
    int row;
    unsigned left; /* a bit for each change still to visit in that row */
} TileScan;

/* Those in the area, and perhaps some near it. */
TileScan tile_scan(const TileChanges *changes, Area area);
TileScan tile_scan_all(const TileChanges *changes);
TileScan tile_scan_timed(const TileChanges *changes);
bool tile_scan_next(TileScan *scan, TileChange *out);
