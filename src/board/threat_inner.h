/* The inside of a ThreatMap. threat_foes.c lists what each foe could do, threat_strike.c tries that
 * on one tile, and threat_map.c adds the foes up. Only those three include this. */
#pragma once

#include "base/memory.h"
#include "board/boss.h"
#include "board/play.h"
#include "board/threat_map.h"

enum {
    STOPS_SIDE = 2 * MOVE_POINTS_MAX + 1,
    STANDS_MAX = 8, /* a foe with this many tiles to strike from is taken to find a free one */
};

/* A move, a tercet, or with neither, a switch made after the walk for the sake of its entrance. */
typedef struct Attack {
    const Move *move;
    const Tercet *tercet;
    int damage; /* before cover */
    int direct; /* from effects, which cover does not lessen */
    int push;
    /* Its part of the map's `offsets`: where its user may stand, seen from a tile that it hits. */
    int first_offset;
    int offset_count;
} Attack;

/* A foe's turn with one of its members in front. */
typedef struct Opening {
    Piece piece;     /* after the switch and its entrance */
    int slot;        /* switched to; NONE for the present lead */
    int entry_range; /* within which the switch itself can touch the victim */
    Area window;     /* STOPS_SIDE square */
    bool stops[STOPS_SIDE * STOPS_SIDE];
    Area bounds; /* it threatens nothing outside */
    Attack attacks[MOVE_SLOTS + 1 + SQUAD_SIZE];
    int attack_count;
} Opening;

typedef struct Attacker {
    Opening openings[SQUAD_SIZE]; /* none for a boss */
    int opening_count;
    Area bounds;
} Attacker;

struct ThreatMap {
    const Scenario *scenario;
    int victim;
    Attacker attackers[PIECES_MAX];
    ARRAY(Tile) offsets;
    Battle battle; /* without the victim, who will not be where it is now */
};

/* What one foe could do to one tile. */
typedef struct Strike {
    int piece;
    int damage;
    Tile stands[STANDS_MAX]; /* the tiles that it could strike from */
    int stand_count;
    int taken; /* the one of them that it has been given, or NONE */
} Strike;

static inline const Piece *threat_victim(const ThreatMap *map) {
    return &map->battle.pieces[map->victim];
}

static inline bool opening_stops_at(const Opening *opening, Tile tile) {
    unsigned x = (unsigned)(tile.x - opening->window.at.x);
    unsigned y = (unsigned)(tile.y - opening->window.at.y);
    return x < STOPS_SIDE && y < STOPS_SIDE && opening->stops[y * STOPS_SIDE + x];
}

/* threat_foes.c */

void threat_add_foe(ThreatMap *map, int foe);
/* Before cover. */
int attack_damage(const Rules *rules, const Attack *attack, const Squad *user, const Squad *target);
/* How many tiles the move pushes its target; negative for a pull. */
int threat_push_of(const Move *move);
/* Plays the free switch that begins a foe's next turn. */
void threat_play_switch(const Play *play, int foe, int slot);
/* The boss's marks that land on its next turn. One that follows the victim covers all that the boss
 * reaches. Returns how many. */
int threat_marks_due(const ThreatMap *map, int boss, Mark out[MARKS_MAX]);

/* threat_strike.c */

Strike threat_strike(const ThreatMap *map, int foe, Tile tile);
/* Only the blows aimed straight at the tile, with nothing played out: never more, and far quicker.
 */
Strike threat_plain_strike(const ThreatMap *map, int foe, Tile tile);
