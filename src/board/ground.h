/* Questions about the living ground: what a tile is, what it does, and what it will become. */
#pragma once

#include "board/battle.h"

/* For TERRAIN_VOID, a terrain that nobody can enter and nothing changes. */
const Terrain *terrain_or_void(const Rules *rules, int terrain);

static inline const Terrain *ground_at(const Scenario *scenario, const Battle *battle, Tile tile) {
    return terrain_or_void(scenario->rules, battle_terrain(scenario, battle, tile));
}

/* The rounds until the tile changes by itself; 0 if it never will. */
int ground_rounds_left(const Battle *battle, Tile tile);
/* 0 for a terrain that has no HP. */
int ground_hp(const Scenario *scenario, const Battle *battle, Tile tile);
/* What the tile becomes within the next round if nobody interferes, or NONE: its own rounds run
 * out, or a neighbour spreads to it. */
int ground_next(const Scenario *scenario, const Battle *battle, Tile tile);
/* Whether the move, aimed at the tile, would change it, damage it or arc from it. */
bool ground_responds(const Scenario *scenario, const Battle *battle, Tile tile, const Move *move);
/* Whether blows or fire can destroy the terrain. */
bool terrain_can_be_destroyed(const Rules *rules, int terrain);
/* How many such tiles of the area are no longer what the map began with. Buildings are the terrains
 * that have HP. */
int ground_count_destroyed(const Scenario *scenario, const Battle *battle, Area area,
                           bool buildings_only);
/* Whether the terrain's hazard hurts the squad's lead. */
bool terrain_hurts(const Rules *rules, const Terrain *terrain, const Squad *squad);
/* The HP that it takes from the piece's lead; 0 if it does not hurt. */
int terrain_harm(const Rules *rules, const Terrain *terrain, const Piece *piece);
/* The same for an arc through it. */
int terrain_arc_harm(const Terrain *terrain, const Piece *piece);
/* The terrain under the piece that hurts its lead most, or NONE. */
int ground_worst_hazard(const Scenario *scenario, const Battle *battle, const Piece *piece);
/* The HP that a hazard would take from the piece's lead, were it to end its turn where it is. The
 * piece may be a changed copy of one of the battle's. */
int ground_harm(const Scenario *scenario, const Battle *battle, const Piece *piece);
