/* What one fighter's moves would do to another. The engine works each answer out once. */
#pragma once

#include "board/battle.h"

enum { BLOWS_KEPT_BITS = 12, BLOWS_KEPT = 1 << BLOWS_KEPT_BITS };

/* A member as it would be if it led its squad. */
typedef struct Combatant {
    const Piece *piece;
    int slot;
    int cover;
    uint64_t key; /* of all that the damage depends on */
} Combatant;

typedef struct Blows {
    uint64_t key;
    int16_t damage[MOVE_SLOTS];    /* on the middle roll, times the accuracy */
    int8_t hardest[RANGE_MAX + 1]; /* the slot of the best move at each distance, or NONE */
    bool reacts_first;             /* it is so much faster that its reaction precedes the blow */
} Blows;

/* For one battle. All zeros is an empty one. */
typedef struct BlowTable {
    Blows kept[BLOWS_KEPT];
} BlowTable;

Combatant combatant_of(const Battle *battle, int piece, int slot, int cover);
/* Its move, if it can use it and it does damage; otherwise null. */
const Move *combatant_attack(const Rules *rules, const Combatant *combatant, int slot);
int combatant_tercet_damage(const Rules *rules, const Tercet *tercet, const Combatant *attacker,
                            const Combatant *target);
void blows_work_out(Blows *out, const Rules *rules, const Combatant *attacker,
                    const Combatant *target);

/* The answer holds until the table is next asked. */
static inline const Blows *blows_between(BlowTable *table, const Rules *rules,
                                         const Combatant *attacker, const Combatant *target) {
    uint64_t key = attacker->key * 3 + target->key;
    Blows *blows = &table->kept[key >> (64 - BLOWS_KEPT_BITS)];
    if (blows->key != key) {
        blows_work_out(blows, rules, attacker, target);
        blows->key = key;
    }
    return blows;
}
