/* One of the player's fighters, as it grows from battle to battle. */
#pragma once

#include "combat/squad.h"

enum { EXPERIENCE_PER_LEVEL = 100 };

typedef struct Hero {
    Loadout loadout;
    int experience;   /* toward the next level */
    bool moves_fixed; /* the player chose the moves, so a new one replaces none */
    bool laid_up;     /* it fell in the last battle, and must miss the next */
    uint8_t untried;  /* a bit for each choice of talents whose pick has not yet been to battle */
} Hero;

static inline const Fighter *hero_fighter(const Rules *rules, const Hero *hero) {
    return &rules->fighters[hero->loadout.fighter];
}

/* The slot that holds the move, or NONE. */
int hero_move_slot(const Hero *hero, Id move);
/* Puts a learned move in the slot. If another slot has it, the two slots swap moves. */
void hero_set_move(Hero *hero, int slot, Id move);
/* All its experience, counted from level 0. */
int hero_total_experience(const Hero *hero);
/* Adds experience, and with each new level the moves learned at it. */
void hero_gain(const Rules *rules, Hero *hero, int experience);
