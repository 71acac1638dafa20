/* One of the player's fighters, as it grows from battle to battle. */
#pragma once

#include "combat/squad.h"

enum { EXPERIENCE_PER_LEVEL = 100 };

typedef struct Hero {
    Loadout loadout;
    int experience;   /* toward the next level */
    bool moves_fixed; /* the player chose them, so a new move displaces none */
} Hero;

static inline const Fighter *hero_fighter(const Rules *rules, const Hero *hero) {
    return &rules->fighters[hero->loadout.fighter];
}

/* The slot that holds the move, or NONE. */
int hero_move_slot(const Hero *hero, Id move);
/* Of a learned move. One that is in another slot changes places with this slot's. */
void hero_set_move(Hero *hero, int slot, Id move);
/* In points since level 0. */
int hero_total_experience(const Hero *hero);
/* Raises its level, and takes up the moves learned on the way. */
void hero_gain(const Rules *rules, Hero *hero, int experience);
