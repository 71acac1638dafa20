/* A Fight is two squads with the rules, the dice and the event log. Every routine of the combat
 * engine takes one, and changes it through the small functions here.
 *
 * A side is 0 or 1. Outside a clash, a squad may have no foe: the other side is then null. */
#pragma once

#include "base/dice.h"
#include "combat/event.h"
#include "combat/squad.h"

typedef struct Fight {
    const Rules *rules;
    Squad *squads[2];
    Dice *dice;
    EventLog *events;
    uint64_t occasion; /* see Roll */
    int pieces[2];     /* how events name the sides */
    /* The rest is zero in a duel. */
    bool on_board;
    int cover[2];
    unsigned barred[2]; /* a bit for each slot that cannot stand where its squad is */
} Fight;

static inline Member *fight_lead(const Fight *fight, int side) {
    return &fight->squads[side]->members[fight->squads[side]->lead];
}

static inline Stance *fight_stance(const Fight *fight, int side) {
    return &fight->squads[side]->stance;
}

static inline bool fight_lead_stands(const Fight *fight, int side) {
    return fight->squads[side] && squad_lead_stands(fight->squads[side]);
}

/* Logs an event about the side's lead, filling in `piece`, `slot`, and `other` unless that is NONE.
 * It is a macro so that the event is not even built when there is no log. */
#define FIGHT_TELL(fight, side, ...)                                                               \
    ((fight)->events ? fight_tell((fight), (side), (Event){__VA_ARGS__}) : (void)0)

void fight_tell(const Fight *fight, int side, Event event);

static inline int fight_roll(const Fight *fight, Roll roll) {
    roll.occasion = fight->occasion;
    return fight->dice->roll(fight->dice, &roll);
}

/* True `roll.below` times in `roll.faces`. No die is rolled for a certain result. */
static inline bool fight_chance(const Fight *fight, Roll roll) {
    return roll.below >= roll.faces || (roll.below > 0 && fight_roll(fight, roll) < roll.below);
}

/* Changes the lead's HP, within 0 and its full HP. Does nothing to a fallen one. */
void fight_change_hp(const Fight *fight, int side, int by, Cause cause);
/* For a caller that has logged the loss itself. `amount` is at most the lead's HP. */
void fight_lose_hp(const Fight *fight, int side, int amount);
void fight_change_rank(const Fight *fight, int side, Stat stat, int by, Cause cause);
void fight_set_status(const Fight *fight, int side, Status status);
void fight_set_confusion(const Fight *fight, int side, int counter);
void fight_set_guard(const Fight *fight, int side, bool guarding, int streak);
void fight_set_meter(const Fight *fight, int side, unsigned meter);
/* Counts the lead toward the squad's tercet, if it can have one. */
void fight_fill_meter(const Fight *fight, int side);
/* Rolls whether a guard holds, which is less likely with each guard in a row. */
bool fight_guard_holds(const Fight *fight, int side);
