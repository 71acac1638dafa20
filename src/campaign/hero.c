#include "campaign/hero.h"

#include <assert.h>

int hero_move_slot(const Hero *hero, Id move) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        if (hero->loadout.moves[slot] == move) {
            return slot;
        }
    }
    return NONE;
}

void hero_set_move(Hero *hero, int slot, Id move) {
    assert(move != NONE);
    int from = hero_move_slot(hero, move);
    if (from != NONE) {
        hero->loadout.moves[from] = hero->loadout.moves[slot];
    }
    hero->loadout.moves[slot] = move;
    hero->moves_fixed = true;
}

int hero_total_experience(const Hero *hero) {
    return hero->loadout.level * EXPERIENCE_PER_LEVEL + hero->experience;
}

/* An empty slot; else that of the earliest learned move, unless the moves are fixed; else NONE. */
static int slot_for_new_move(const Fighter *fighter, const Hero *hero) {
    int slot = hero_move_slot(hero, NONE);
    for (int i = 0; slot == NONE && !hero->moves_fixed && i < fighter->move_count; i++) {
        slot = hero_move_slot(hero, fighter->moves[i].move);
    }
    return slot;
}

void hero_gain(const Rules *rules, Hero *hero, int experience) {
    int old_level = hero->loadout.level;
    int total = min_int(hero_total_experience(hero) + experience, LEVEL_MAX * EXPERIENCE_PER_LEVEL);
    hero->loadout.level = (int16_t)(total / EXPERIENCE_PER_LEVEL);
    hero->experience = total % EXPERIENCE_PER_LEVEL;

    const Fighter *fighter = hero_fighter(rules, hero);
    for (int i = 0; i < fighter->move_count; i++) {
        LearnedMove learned = fighter->moves[i];
        bool is_new = learned.level > old_level && learned.level <= hero->loadout.level &&
                      hero_move_slot(hero, learned.move) == NONE;
        int slot = is_new ? slot_for_new_move(fighter, hero) : NONE;
        if (slot != NONE) {
            hero->loadout.moves[slot] = learned.move;
        }
    }
}
