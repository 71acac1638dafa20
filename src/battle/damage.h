/* Stats in use, and the damage formula. */
#pragma once

#include "battle/fight.h"

/* The lead's stat with its rank, hooks and paralysis. */
int fight_stat(const Fight *fight, int side, Stat stat);
/* The same for a squad by itself, for display. */
int squad_stat(const Rules *rules, const Squad *squad, Stat stat);
/* The lead's move points, with its hooks. */
int squad_move_points(const Rules *rules, const Squad *squad);
/* The faster side; a tie is a coin toss. `index` is as in Roll. */
int fight_faster(const Fight *fight, int index);

typedef struct Blow {
    int damage;
    int effectiveness;
    bool critical;
} Blow;

/* Rolls the damage of a move that has hit. */
Blow damage_of_move(const Fight *fight, int side, const Move *move);
int damage_of_confusion(const Fight *fight, int side);
/* The mean damage of a move, misses and critical hits included, in hundredths of a point. */
int damage_expected(const Fight *fight, int side, const Move *move);
