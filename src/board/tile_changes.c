#include "board/tile_changes.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"

/* A cell's high byte is the terrain. Its low byte is TIMED with the team and the rounds, or else
 * 1 + the damage. */
enum {
    TERRAIN_SHIFT = 8,
    LOW_BYTE = 0xff,
    TIMED = 0x80,
    TEAM_SHIFT = 5,
    TEAM_BITS = 3,
    ROUND_BITS = 31
};

static uint16_t cell_of(TileChange change) {
    int low = change.timed ? TIMED | change.team << TEAM_SHIFT | change.rounds : 1 + change.damage;
    return (uint16_t)(change.terrain << TERRAIN_SHIFT | low);
}

static TileChange change_of(Tile at, uint16_t cell) {
    TileChange change = {at, (uint8_t)(cell >> TERRAIN_SHIFT), .timed = cell & TIMED};
    if (change.timed) {
        change.rounds = cell & ROUND_BITS;
        change.team = cell >> TEAM_SHIFT & TEAM_BITS;
    } else {
        change.damage = (uint8_t)((cell & LOW_BYTE) - 1);
    }
    return change;
}

static uint64_t cell_hash(Tile at, uint16_t cell) {
    return cell ? hash_mix(cell, (uint64_t)at.x << 16 | (uint64_t)at.y) : 0;
}

/* `place` is counted in blocks. Null if nothing has changed there. */
static const TileBlock *block_at(const TileChanges *changes, Tile place) {
    for (; changes; changes = changes->base) {
        if (place.y < changes->place_rows && changes->places[place.y][place.x]) {
            return &changes->blocks[changes->places[place.y][place.x] - 1];
        }
    }
    return NULL;
}

static Tile place_of(Tile tile) {
    return tile_at(tile.x / TILE_BLOCK_SIDE, tile.y / TILE_BLOCK_SIDE);
}

static uint16_t cell_at(const TileChanges *changes, Tile tile) {
    bool inside = in_range(tile.x, 0, GRID_SIZE_MAX - 1) && in_range(tile.y, 0, GRID_SIZE_MAX - 1);
    const TileBlock *block = inside ? block_at(changes, place_of(tile)) : NULL;
    return block ? block->cells[tile.y % TILE_BLOCK_SIDE][tile.x % TILE_BLOCK_SIDE] : 0;
}

void tile_changes_clear(TileChanges *changes) {
    memset(changes, 0, offsetof(TileChanges, places));
}

int tile_changes_get(const TileChanges *changes, Tile tile) {
    uint16_t cell = cell_at(changes, tile);
    return cell ? cell >> TERRAIN_SHIFT : NONE;
}

bool tile_changes_find(const TileChanges *changes, Tile tile, TileChange *out) {
    uint16_t cell = cell_at(changes, tile);
    *out = cell ? change_of(tile, cell) : (TileChange){.at = tile};
    return cell != 0;
}

static TileBlock *own_block(TileChanges *changes, Tile place) {
    for (; changes->place_rows <= place.y; changes->place_rows++) {
        memset(changes->places[changes->place_rows], 0, sizeof *changes->places);
    }
    int16_t *index = &changes->places[place.y][place.x];
    if (!*index) {
        const TileBlock *shared = block_at(changes->base, place);
        changes->blocks[changes->block_count] = shared ? *shared : (TileBlock){0};
        *index = ++changes->block_count;
        changes->extent = tile_at(max_int(changes->extent.x, place.x + 1),
                                  max_int(changes->extent.y, place.y + 1));
    }
    return &changes->blocks[*index - 1];
}

void tile_changes_set(TileChanges *changes, TileChange change) {
    assert(area_contains(area_of_size(GRID_SIZE_MAX, GRID_SIZE_MAX), change.at));
    TileBlock *block = own_block(changes, place_of(change.at));
    int row = change.at.y % TILE_BLOCK_SIDE;
    int column = change.at.x % TILE_BLOCK_SIDE;
    uint16_t before = block->cells[row][column];
    int more_timed = change.timed - ((before & TIMED) != 0);
    block->cells[row][column] = cell_of(change);
    block->changed[row] |= (uint16_t)(1U << column);
    block->timed[row] ^= (uint16_t)((unsigned)(more_timed != 0) << column);
    block->timed_count += more_timed;
    changes->timed_count += more_timed;
    changes->count += before == 0;
    changes->key ^= cell_hash(change.at, before) ^ cell_hash(change.at, cell_of(change));
}

void tile_changes_age(TileChanges *changes, int team) {
    TileChange change;
    for (TileScan scan = tile_scan_timed(changes); tile_scan_next(&scan, &change);) {
        if (change.team == team && change.rounds > 0) {
            change.rounds--;
            tile_changes_set(changes, change);
        }
    }
}

void tile_changes_copy(TileChanges *to, const TileChanges *from) {
    memcpy(to, from, offsetof(TileChanges, places) + from->place_rows * sizeof *from->places);
    memcpy(to->blocks, from->blocks, from->block_count * sizeof *from->blocks);
}

void tile_changes_fork(TileChanges *to, const TileChanges *from) {
    memcpy(to, from, offsetof(TileChanges, places));
    to->base = from->block_count > 0 ? from : from->base;
    to->place_rows = to->block_count = 0;
}

TileScan tile_scan_all(const TileChanges *changes) {
    return (TileScan){.changes = changes,
                      .blocks = area_of_size(changes->extent.x, changes->extent.y)};
}

TileScan tile_scan(const TileChanges *changes, Area area) {
    TileScan scan = tile_scan_all(changes);
    Tile last = tile_at(area.at.x + area.width - 1, area.at.y + area.height - 1);
    scan.blocks = area_within(area_between(place_of(area.at), place_of(last)), scan.blocks);
    return scan;
}

TileScan tile_scan_timed(const TileChanges *changes) {
    TileScan scan = tile_scan_all(changes);
    scan.blocks.width = (int16_t)(changes->timed_count > 0 ? scan.blocks.width : 0);
    scan.timed_only = true;
    return scan;
}

static bool next_block(TileScan *scan) {
    while (scan->next_block < area_tile_count(scan->blocks)) {
        Tile place = area_tile(scan->blocks, scan->next_block++);
        const TileBlock *block = block_at(scan->changes, place);
        if (block && (!scan->timed_only || block->timed_count > 0)) {
            scan->block = block;
            scan->corner = tile_at(place.x * TILE_BLOCK_SIDE, place.y * TILE_BLOCK_SIDE);
            scan->row = 0;
            return true;
        }
    }
    return false;
}

bool tile_scan_next(TileScan *scan, TileChange *out) {
    while (!scan->left) {
        if (scan->block && scan->row + 1 < TILE_BLOCK_SIDE) {
            scan->row++;
        } else if (!next_block(scan)) {
            return false;
        }
        scan->left = (scan->timed_only ? scan->block->timed : scan->block->changed)[scan->row];
    }
    int column = lowest_bit(scan->left);
    scan->left &= scan->left - 1;
    *out = change_of(tile_at(scan->corner.x + column, scan->corner.y + scan->row),
                     scan->block->cells[scan->row][column]);
    return true;
}
