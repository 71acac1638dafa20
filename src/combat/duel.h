/* A duel: three against three with no board, in rounds until one squad is out.
 *
 * A Duel is a flat value. While duel_asked names a side, call duel_answer; otherwise both sides
 * choose, and duel_play_round plays the round. With null `dice`, the duel's seed is used. */
#pragma once

#include "combat/round.h"

enum { DUEL_CHOICES_MAX = MOVE_SLOTS + SQUAD_SIZE - 1, DUEL_ROUNDS_MAX = 100 };

typedef struct Duel {
    Squad squads[2];
    uint64_t seed;
    int rounds_played;
    Round round; /* the latest */
} Duel;

void duel_start(Duel *duel, const Rules *rules, const Squad squads[2], uint64_t seed, Dice *dice,
                EventLog *events);
/* The side that has won, or NONE. */
int duel_winner(const Duel *duel);
/* Won, or drawn after DUEL_ROUNDS_MAX rounds. */
bool duel_is_over(const Duel *duel);
/* Lists the side's legal choices, and returns how many: at least one. */
int duel_choices(const Duel *duel, int side, Choice out[DUEL_CHOICES_MAX]);
bool duel_allows(const Duel *duel, int side, Choice choice);
void duel_play_round(Duel *duel, const Rules *rules, const Choice choices[2], Dice *dice,
                     EventLog *events);
/* The side that must bring in one of its squad_reserves now, or NONE. */
int duel_asked(const Duel *duel);
void duel_answer(Duel *duel, const Rules *rules, int slot, Dice *dice, EventLog *events);
/* Hashes fields rather than bytes, so it is the same on every machine. */
uint64_t duel_hash(const Duel *duel);
/* The Fight that the duel's rounds are played in. */
Fight duel_fight(Duel *duel, const Rules *rules, Dice *dice, EventLog *events);
