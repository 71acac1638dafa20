/* Threat as a number: the most that one squad's lead could lose on a tile before it next acts.
 *
 * Every foe switches to its best lead, walks, and lands its best move with the highest roll. Foes
 * count only as far as there are tiles for them to strike from. Critical hits and guards are left
 * out, and damage is not capped by the HP left. */
#pragma once

#include "board/battle.h"

typedef struct ThreatSource {
    int piece;
    int damage;
} ThreatSource;

typedef struct TileThreat {
    int damage;
    int count;
    ThreatSource sources[PIECES_MAX]; /* the worst first */
} TileThreat;

typedef struct ThreatMap ThreatMap;

#define ALL_PIECES UINT64_MAX

/* For the piece `victim` with its present lead. It copies the battle, and borrows the scenario. */
ThreatMap *threat_map_create(const Scenario *scenario, const Battle *battle, int victim);
void threat_map_destroy(ThreatMap *map);

/* Were the victim on that tile. `foes` has a bit for each piece to count. */
void threat_map_at(const ThreatMap *map, Tile tile, uint64_t foes, TileThreat *out);
/* An area outside which that piece threatens nothing; empty if it is no foe. */
Area threat_map_bounds(const ThreatMap *map, int foe);
/* Whether that foe could aim a move or a ballista at the tile, even a harmless one. */
bool threat_map_reaches(const ThreatMap *map, int foe, Tile tile);

/* The damage of a move with the highest roll, and no critical hit or cover. */
int threat_top_damage(const Rules *rules, const Squad *user, const Squad *target, const Move *move);
