/* The stats as they count in a fight, and the damage formula. */
#pragma once

#include "combat/fight.h"

static inline int stat_ranked(int base, int rank) {
    return base * max_int(2, 2 + rank) / max_int(2, 2 - rank);
}

/* The lead's stat with its rank, hooks and paralysis. */
int fight_stat(const Fight *fight, int side, Stat stat);
/* The same for a squad by itself, for display. */
int squad_stat(const Rules *rules, const Squad *squad, Stat stat);
/* The lead's move points, with its hooks. */
int squad_move_points(const Rules *rules, const Squad *squad);

/* What is being ordered by speed. Each of these has its own coin toss for a tie. */
typedef enum Race {
    ORDER_OF_ACTIONS,
    ORDER_OF_ARRIVAL,
    ORDER_OF_HOOKS,
    ORDER_OF_POISON,
    ORDER_OF_BURN
} Race;

/* The faster side; a tie is a coin toss. */
int fight_faster(const Fight *fight, Race race);

typedef struct Blow {
    int damage;
    int8_t effectiveness;
    bool critical;
} Blow;

/* Rolls the damage of a move that has hit. */
Blow damage_of_move(const Fight *fight, int side, const Move *move);
int damage_of_confusion(const Fight *fight, int side);
/* The mean damage of a move, misses and critical hits included, in hundredths of a point. */
int damage_expected(const Fight *fight, int side, const Move *move);
/* The damage of a hit with the middle roll: a quick estimate for the AI. */
int damage_typical(const Fight *fight, int side, const Move *move);
/* The damage to a gate or a tile, with no dice. It defends like a frail fighter of the user's
 * level. */
int damage_to_gate(const Fight *fight, int side, const Move *move);
/* What a tercet takes off the other side's lead. Each standing member strikes as if it led, in its
 * first element and with the better of its attack and magic, and with the middle roll. */
int damage_of_tercet(const Fight *fight, int side, const Tercet *tercet);
/* Takes the cover's percentage off, as the last step of the formula. */
int damage_through_cover(int amount, int cover);

/* The cover that counts against the attacker's blows. */
static inline int cover_against(const Member *attacker, int cover) {
    return member_bends(attacker, BEND_IGNORES_COVER) ? 0 : cover;
}

/* rules_effectiveness for the side's move against the other side's lead. */
static inline int fight_effectiveness(const Fight *fight, int side, const Move *move) {
    return rules_effectiveness(fight->rules, move->element, fight_stance(fight, !side)->elements);
}
