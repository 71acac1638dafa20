/* The tiles whose terrain has changed since a battle began. Looking one up takes the same time
 * however many there are. A flat value; all zeros is empty. */
#pragma once

#include "base/tile.h"

enum { TILE_CHANGES_MAX = 1024 };

typedef struct TileChange {
    Tile at;
    uint8_t terrain;
} TileChange;

typedef struct TileChanges {
    int count;
    uint64_t key;                       /* a hash of all the items, kept up as they change */
    TileChange items[TILE_CHANGES_MAX]; /* in the order in which they first changed */
    /* A hash table of the items: an index + 1, or 0 where free. The part in use grows with
     * `count`, so that a copy of a few changes stays cheap. */
    int16_t slots[2 * TILE_CHANGES_MAX];
} TileChanges;

/* The tile's new terrain, or NONE if it has not changed. */
int tile_changes_get(const TileChanges *changes, Tile tile);
/* False if this tile would be one more than TILE_CHANGES_MAX. */
bool tile_changes_have_room(const TileChanges *changes, Tile tile);
/* There must be room. */
void tile_changes_set(TileChanges *changes, TileChange change);
/* As assignment, but skips the unused ends of the arrays. */
void tile_changes_copy(TileChanges *to, const TileChanges *from);
