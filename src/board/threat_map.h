/* Threat as a number: the most that one squad's lead could lose on a tile before it next acts.
 *
 * Every foe switches to its best lead, walks, and lands its best move or its tercet with the
 * highest roll. Entrances, pushes, arcs, bosses' marks and the tile's own hazard all count. Foes
 * count only as far as there are tiles for them to strike from.
 *
 * Left out are critical hits, guards, statuses, what one foe's action does to the next one's, a
 * second action, and what a trait does to the victim when a foe strikes another or ends its turn.
 * Damage is not capped by the HP left. */
#pragma once

#include "board/battle.h"

typedef struct ThreatSource {
    int piece;
    int damage;
} ThreatSource;

typedef struct TileThreat {
    int damage;
    int ground; /* the part of it that the tile itself deals */
    int count;
    ThreatSource sources[PIECES_MAX]; /* the worst first */
} TileThreat;

typedef struct ThreatMap ThreatMap;

#define ALL_PIECES UINT64_MAX

/* For the piece `victim` with its present lead. It copies the battle, which must be no fork, and
 * borrows the scenario. */
ThreatMap *threat_map_create(const Scenario *scenario, const Battle *battle, int victim);
void threat_map_destroy(ThreatMap *map);

/* The copy, whose pieces a TileThreat names. */
const Battle *threat_map_battle(const ThreatMap *map);
/* Were the victim on that tile. Only the pieces in `foes` count. */
void threat_map_at(const ThreatMap *map, Tile tile, PieceSet foes, TileThreat *out);
/* The damage alone, and no more than `limit`: far quicker in a crowd. */
int threat_map_up_to(const ThreatMap *map, Tile tile, PieceSet foes, int limit);
/* An area outside which that piece threatens nothing; empty if it is no foe. */
Area threat_map_bounds(const ThreatMap *map, int foe);
/* Whether that foe could hit the tile, even with a harmless move. */
bool threat_map_reaches(const ThreatMap *map, int foe, Tile tile);

/* The damage of a move with the highest roll, and no critical hit or cover. */
int threat_top_damage(const Rules *rules, const Squad *user, const Squad *target, const Move *move);
