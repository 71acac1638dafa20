/* Splits a map into regions: the sets of places between which a piece can walk, given the time.
 *
 * Chests, villages and levers block their tiles for good. Gates do not, since they open. Nor does
 * terrain that can be broken, or that an element on the map can turn into a way. */
#pragma once

#include "board/scenario.h"

enum { GAIT_SETS = 1 << GAIT_COUNT };

/* What decides where a piece can go. A 2×2 piece's place is its top left tile. */
typedef struct Mover {
    unsigned gaits; /* a bit for each member's gait, since any member can take the lead */
    int size;
} Mover;

typedef struct Regions {
    const Scenario *scenario;
    uint8_t *gaits; /* for each cell, a bit for each gait that can enter it */
    uint8_t gaits_by_terrain[TERRAIN_VOID + 1];
    /* A union-find forest over the cells for each Mover, built when it is first asked about. */
    int32_t *forests[BOSS_SIZE][GAIT_SETS];
} Regions;

Regions regions_make(const Scenario *scenario);
void regions_free(Regions *regions);

/* Shuts out of the tiles of a DO_TILES the gaits that its terrain stops. Call it before any of
 * the functions below. */
void regions_close(Regions *regions, const TriggerAction *change);
/* Lets into those tiles the gaits that its terrain admits. */
void regions_open(Regions *regions, const TriggerAction *change);
/* Makes one region of two, for a trigger that carries the mover from one to the other. */
void regions_join(Regions *regions, Mover mover, Tile from, Tile to);

/* Whether the mover can stand at a place on the map. This is quick, as it builds no forest. */
bool regions_can_stand(const Regions *regions, Mover mover, Tile place);
/* A number that all the places of one region share, until the next regions_open. NONE where the
 * mover cannot stand, and off the map. */
int regions_find(Regions *regions, Mover mover, Tile place);
/* How many places the region has. */
int regions_size(Regions *regions, Mover mover, int region);
/* Whether a mover that starts at `from` can bring some part of itself into the zone. */
bool regions_connect(Regions *regions, Mover mover, Tile from, Zone zone);
/* `cells` has an entry for each cell of the map. Raises to `value` each that the mover can cover,
 * and returns the highest that they held before, so a `value` of 0 only looks. */
int regions_cover(Regions *regions, Mover mover, Tile from, uint8_t *cells, int value);
