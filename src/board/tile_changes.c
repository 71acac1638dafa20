#include "board/tile_changes.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"

/* A power of two, and at least twice the count, so that a search soon meets a free slot. */
static int slots_in_use(int count) {
    int slots = count > 0;
    while (slots < 2 * count) {
        slots *= 2;
    }
    return slots;
}

static uint64_t change_hash(Tile at, int terrain) {
    return hash_mix((uint64_t)terrain, (uint64_t)(uint16_t)at.x << 16 | (uint16_t)at.y);
}

/* The tile's slot, or the free one where it would go. */
static int slot_of(const TileChanges *changes, Tile tile) {
    int size = slots_in_use(changes->count);
    int slot = hash_below(change_hash(tile, 0), size);
    while (changes->slots[slot] && !tile_equal(changes->items[changes->slots[slot] - 1].at, tile)) {
        slot = (slot + 1) & (size - 1);
    }
    return slot;
}

static int index_of(const TileChanges *changes, Tile tile) {
    return changes->count == 0 ? NONE : changes->slots[slot_of(changes, tile)] - 1;
}

int tile_changes_get(const TileChanges *changes, Tile tile) {
    int index = index_of(changes, tile);
    return index == NONE ? NONE : changes->items[index].terrain;
}

bool tile_changes_have_room(const TileChanges *changes, Tile tile) {
    return changes->count < TILE_CHANGES_MAX || index_of(changes, tile) != NONE;
}

void tile_changes_set(TileChanges *changes, TileChange change) {
    changes->key ^= change_hash(change.at, change.terrain);
    int index = index_of(changes, change.at);
    if (index != NONE) {
        changes->key ^= change_hash(change.at, changes->items[index].terrain);
        changes->items[index] = change;
        return;
    }
    assert(changes->count < TILE_CHANGES_MAX);
    index = changes->count++;
    changes->items[index] = change;
    if (slots_in_use(changes->count) > slots_in_use(index)) {
        /* The table has grown, so every item needs a new slot. */
        memset(changes->slots, 0, slots_in_use(changes->count) * sizeof *changes->slots);
        index = 0;
    }
    for (; index < changes->count; index++) {
        changes->slots[slot_of(changes, changes->items[index].at)] = (int16_t)(index + 1);
    }
}

void tile_changes_copy(TileChanges *to, const TileChanges *from) {
    memcpy(to, from, offsetof(TileChanges, items) + from->count * sizeof *from->items);
    memcpy(to->slots, from->slots, slots_in_use(from->count) * sizeof *from->slots);
}
