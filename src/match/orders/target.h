/* What a squad can act on, and the ways in which it can. */
#pragma once

#include "board/battle.h"

/* A way to act is a move slot, or one of these. */
enum {
    WAY_OBJECT = MOVE_SLOTS, /* a ballista, a lock, a village, a lever or a talk */
    WAY_TERCET,
    WAY_COUNT,
};

#define NO_TILE ((Tile){NONE, NONE})

/* At most one of the three is set. */
typedef struct Target {
    int piece;
    int fixture;
    Tile tile; /* an empty one */
} Target;

#define NO_TARGET ((Target){NONE, NONE, NO_TILE})

static inline Target target_piece(int piece) {
    return (Target){piece, NONE, NO_TILE};
}

static inline Target target_fixture(int fixture) {
    return (Target){NONE, fixture, NO_TILE};
}

static inline Target target_tile(Tile tile) {
    return (Target){NONE, NONE, tile};
}

static inline bool target_is_tile(Target target) {
    return !tile_equal(target.tile, NO_TILE);
}

static inline bool target_equal(Target a, Target b) {
    return a.piece == b.piece && a.fixture == b.fixture && tile_equal(a.tile, b.tile);
}

/* A piece, a village, a lever, a lock that is still shut, or else the tile. NO_TARGET off the map.
 */
Target target_at(const Scenario *scenario, const Battle *battle, Tile tile);
Area target_area(const Scenario *scenario, const Battle *battle, Target target);
/* Whether WAY_OBJECT would have the piece talk to it. */
bool target_is_listener(const Scenario *scenario, const Battle *battle, int piece, Target target);
